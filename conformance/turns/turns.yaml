# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official+turns
scenarios:
  - id: turns-play
    title: A play ends one turn and starts the next
    clauses: [turns.started, turns.ended, turns.start, turns.after-a-move]
    given:
      hands:
        - [red-5, blue-1, blue-2]
        - [red-1, yellow-1, yellow-2]
        - [yellow-3, yellow-4, red-4]
      discard: [red-9]
      draw: [green-1, green-2, green-3, green-4]
    steps:
      - do: 0 play red-5
      - expect: {turn: 1, turns_started: 1, turns_taken: [1, 0, 0]}
      - do: 1 play red-1
      - expect: {turn: 2, turns_started: 2, turns_taken: [1, 1, 0]}

  - id: turns-draw
    title: A draw and the pass after it are one turn
    clauses: [turns.ended]
    given:
      hands:
        - [red-5, blue-1, blue-2]
        - [red-1, yellow-1, yellow-2]
        - [yellow-3, yellow-4, red-4]
      discard: [red-9]
      draw: [red-8, green-2, green-3, green-4]
    steps:
      - do: 0 draw
      - expect: {turn: 0, turns_started: 0, turns_taken: [0, 0, 0]}
      - do: 0 pass
      - expect: {turn: 1, turns_started: 1, turns_taken: [1, 0, 0]}

  - id: turns-skip
    title: A skipped player has no turn
    clauses: [turns.start]
    given:
      hands:
        - [red-skip, blue-1, blue-2]
        - [red-1, yellow-1, yellow-2]
        - [yellow-3, yellow-4, red-4]
      discard: [red-9]
      draw: [green-1, green-2, green-3, green-4]
    steps:
      - do: 0 play red-skip
      - expect: {turn: 2, turns_started: 1, turns_taken: [1, 0, 0]}

  - id: turns-reverse
    title: After a Reverse only the player in the new direction has a turn
    clauses: [turns.start]
    given:
      hands:
        - [red-reverse, blue-1, blue-2]
        - [red-1, yellow-1, yellow-2]
        - [yellow-3, yellow-4, red-4]
      discard: [red-9]
      draw: [green-1, green-2, green-3, green-4]
    steps:
      - do: 0 play red-reverse
      - expect: {turn: 2, turns_started: 1, turns_taken: [1, 0, 0]}

  - id: turns-again
    title: Moving again after a Skip between two players is a new turn
    clauses: [turns.given-up]
    given:
      hands:
        - [red-skip, red-5, blue-1, blue-2]
        - [red-1, yellow-1]
      discard: [red-9]
    steps:
      - do: 0 play red-skip
      - expect: {turn: 0, turns_started: 1, turns_taken: [1, 0]}
      - do: 0 play red-5
      - expect: {turn: 1, turns_started: 2, turns_taken: [2, 0]}

  - id: turns-lost
    title: A player who takes a penalty has no turn
    clauses: [turns.penalty-first]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [red-1, yellow-1, yellow-2]
        - [yellow-3, yellow-4, red-4]
      discard: [red-9]
      draw: [green-1, green-2, green-3, green-4]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect: {turn: 2, turns_started: 1, turns_taken: [1, 0, 0]}

  - id: turns-guilty
    title: The turn of a successful challenger starts after the verdict
    clauses: [turns.start, official.after-guilty]
    given:
      hands:
        - [wild-draw-four, red-5, blue-1, blue-2]
        - [red-1, yellow-1, yellow-2]
        - [yellow-3, yellow-4, red-4]
      discard: [red-9]
      draw: [green-1, green-2, green-3, green-4]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 challenge
      - expect: {turn: 1, turns_started: 1, turns_taken: [1, 0, 0]}

  - id: turns-opening-skip
    title: After an opening Skip the first turn is that of the second player
    clauses: [turns.first]
    given:
      hands:
        - [red-1, blue-1]
        - [red-2, blue-2]
        - [red-3, blue-3]
      draw: [red-skip, green-1, green-2]
    steps:
      - do: 2 deal
      - expect: {turn: 1, turns_started: 1, turns_taken: [0, 0, 0]}

  - id: turns-opening-wild
    title: After an opening Wild the first turn starts once the color is named
    clauses: [turns.first]
    given:
      hands:
        - [red-1, blue-1]
        - [red-2, blue-2]
        - [red-3, blue-3]
      draw: [wild, green-1, green-2]
    steps:
      - do: 2 deal
      - expect: {turn: 0, turns_started: 0, turns_taken: [0, 0, 0]}
      - do: 0 choose red
      - expect: {turn: 0, turns_started: 1, turns_taken: [0, 0, 0]}
