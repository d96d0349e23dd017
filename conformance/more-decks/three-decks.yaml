# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: more-decks:decks=3
scenarios:
  - id: more-decks-deck-of-324
    title: Three decks have 324 cards, with three red 0s
    clauses: [more-decks.together]
    given:
      hands:
        - [red-0, red-0, blue-2]
        - [red-0, green-3, green-4]
      draw: [red-5]
    steps:
      - do: 1 deal
      - expect: {top: red-5, draw_size: 317}
