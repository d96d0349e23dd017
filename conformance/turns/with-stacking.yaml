# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: stacking+turns
scenarios:
  - id: turns-stack
    title: Answering a penalty is a turn, and taking it is not
    clauses: [turns.by-a-play]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [blue-draw-two, yellow-1, yellow-2]
        - [yellow-3, yellow-4, red-4]
      discard: [red-9]
      draw: [green-1, green-2, green-3, green-4]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play blue-draw-two
      - do: 2 accept
      - expect: {turn: 0, turns_started: 2, turns_taken: [1, 1, 0]}

  - id: turns-opening-stack
    title: Answering an opening Draw Two is the first turn
    clauses: [turns.by-a-play]
    given:
      hands:
        - [blue-draw-two, blue-1, blue-4]
        - [red-2, blue-2]
        - [red-3, blue-3]
      draw: [red-draw-two]
    steps:
      - do: 2 deal
      - do: 0 play blue-draw-two
      - do: 1 accept
      - expect: {turn: 2, turns_started: 2, turns_taken: [1, 0, 0]}
