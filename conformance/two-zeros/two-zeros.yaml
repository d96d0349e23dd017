# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: two-zeros
scenarios:
  - id: two-zeros-both-are-played
    title: A red 0 can be played on the other red 0
    clauses: [two-zeros.zeros]
    given:
      hands:
        - [red-0, blue-1, blue-2]
        - [red-0, green-3, green-4]
      discard: [red-5]
    steps:
      - do: 0 play red-0
      - do: 1 play red-0
      - expect: {hand_sizes: [2, 2], top: red-0, turn: 0}

  - id: two-zeros-deck-of-112
    title: The deck has 112 cards
    note: Two hands of seven and the opening card leave 112 - 15.
    clauses: [two-zeros.zeros]
    given:
      hands:
        - [red-0, red-0, yellow-0, yellow-0, blue-1, blue-2, blue-3]
        - [green-0, green-0, blue-0, blue-0, green-1, green-2, green-3]
      draw: [red-5]
    steps:
      - do: 1 deal
      - expect: {top: red-5, draw_size: 97}

  - id: two-zeros-worth-nothing
    title: The second 0 is worth nothing, like the first
    clauses: [two-zeros.zeros]
    given:
      hands:
        - [red-7]
        - [blue-0, blue-0, green-3]
      discard: [red-5]
    steps:
      - do: 0 play red-7
      - expect: {winner: 0, points: 3}
