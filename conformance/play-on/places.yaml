# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on
scenarios:
  - id: play-on-goes-on
    title: The round goes on without the player who went out
    clauses: [play-on.next-place, play-on.sits-out]
    given:
      hands:
        - [red-5]
        - [red-1, green-1, green-2]
        - [red-2, yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - expect: {winner: null, turn: 1}
      - do: 1 play red-1
      - do: 2 play red-2
      - expect: {turn: 1}

  - id: play-on-one-left
    title: The round ends with one player left, and the first out scores that hand
    clauses: [play-on.first-scores, play-on.one-left]
    given:
      hands:
        - [red-5]
        - [red-1]
        - [yellow-3, yellow-4]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - do: 1 play red-1
      - expect: {winner: 0, points: 7, scores: [7, 0, 0], places: [0, 1]}

  - id: play-on-next-round
    title: Everyone is dealt in again
    clauses: [play-on.sits-out, table.deal-passes, table.next-round]
    given:
      hands:
        - [red-5]
        - [red-1]
        - [yellow-3, yellow-4]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - do: 1 play red-1
      - reject: 2 deal
      - do: 0 deal
      - expect: {dealer: 0, places: []}

  - id: play-on-last-skip
    title: A last Skip skips the next player
    clauses: [play-on.next-place]
    given:
      hands:
        - [red-skip]
        - [red-1, green-1, green-2]
        - [red-2, yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-skip
      - expect: {winner: null, turn: 2}

  - id: play-on-last-reverse
    title: A last Reverse turns the direction, and the player before moves
    clauses: [play-on.turn-moves-on]
    given:
      hands:
        - [red-reverse]
        - [red-1, green-1, green-2]
        - [red-2, yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-reverse
      - expect: {winner: null, turn: 2}

  - id: play-on-last-reverse-back
    title: A last Reverse turns counterclockwise play back, and its player does not move again
    clauses: [play-on.turn-moves-on]
    given:
      hands:
        - [red-reverse]
        - [red-1, green-1, green-2]
        - [red-2, yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
      direction: counterclockwise
    steps:
      - do: 0 play red-reverse
      - expect: {winner: null, turn: 1}

  - id: play-on-last-draw-two
    title: A last Draw Two costs the cards and the turn
    clauses: [play-on.next-place]
    given:
      hands:
        - [red-draw-two]
        - [red-1, green-1, green-2]
        - [red-2, yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect: {winner: null, hand_sizes: [0, 5, 3], turn: 2}

  - id: play-on-final-draw-two
    title: The player who is left takes the cards of a final Draw Two
    clauses: [play-on.one-left]
    given:
      hands:
        - [red-5]
        - [red-draw-two]
        - [yellow-3, yellow-4]
      discard: [red-9]
      draw: [blue-1, blue-2]
    steps:
      - do: 0 play red-5
      - do: 1 play red-draw-two
      - expect: {winner: 0, points: 10}

  - id: play-on-two-left
    title: A Reverse acts as a Skip once two players are left
    clauses: [play-on.two-left]
    given:
      hands:
        - [red-5]
        - [red-reverse, green-1, green-2]
        - [yellow-3, yellow-4]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - do: 1 play red-reverse
      - expect: {turn: 1}
