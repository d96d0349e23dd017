# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: more-decks+partners
scenarios:
  - id: more-decks-four-partners
    title: Partners still play four at a table, with both decks
    clauses: [more-decks.other-limits]
    given:
      hands:
        - [red-5, blue-1, blue-2]
        - [red-5, green-3, green-4]
        - [red-5, yellow-3, yellow-4]
        - [red-2, yellow-5, yellow-6]
      discard: [red-5]
    steps:
      - do: 0 play red-5
      - do: 1 play red-5
      - do: 2 play red-5
      - expect: {hand_sizes: [2, 2, 2, 3], turn: 3}
