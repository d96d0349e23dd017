# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: two-zeros+jump-in
scenarios:
  - id: two-zeros-jump-in-on-a-zero
    title: With two of each 0, a player can jump in on one
    clauses: [two-zeros.zeros, jump-in.jump]
    given:
      hands:
        - [red-0, blue-1, blue-2]
        - [red-2, green-3, green-4]
        - [red-0, yellow-3, yellow-4]
        - [red-3, yellow-5, yellow-6]
      discard: [red-5]
    steps:
      - do: 0 play red-0
      - do: 2 play red-0
      - expect: {hand_sizes: [2, 3, 2, 3], turn: 3}
