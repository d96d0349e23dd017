# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: more-decks:decks=4
scenarios:
  - id: more-decks-forty-players
    title: Four decks seat forty, and a Reverse takes the turn from the first seat to the last
    note: Of 432 cards, 44 are in the hands and one is the top discard.
    clauses: [more-decks.together]
    given:
      hands: [[red-reverse, green-1, green-2], [blue-1], [blue-1], [blue-1], [blue-1], [blue-1],
              [blue-1], [blue-1], [blue-1], [blue-2], [blue-2], [blue-2], [blue-2], [blue-2],
              [blue-2], [blue-2], [blue-2], [blue-3], [blue-3], [blue-3], [blue-3], [blue-3],
              [blue-3], [blue-3], [blue-3], [blue-4], [blue-4], [blue-4], [blue-4], [blue-4],
              [blue-4], [blue-4], [blue-4], [blue-5], [blue-5], [blue-5], [blue-5], [blue-5],
              [blue-5], [red-1, green-3, green-4]]
      discard: [red-5]
    steps:
      - do: 0 play red-reverse
      - do: 39 play red-1
      - expect: {turn: 38, draw_size: 387}
