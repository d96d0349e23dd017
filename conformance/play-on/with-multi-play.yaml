# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+multi-play+seven-o
scenarios:
  - id: play-on-out-with-a-set
    title: A player takes a place with a set of 7s, and makes no trade
    clauses: [play-on.next-place]
    given:
      hands:
        - [red-7, blue-7]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-7 also=blue-7
      - expect: {winner: null, hand_sizes: [0, 2, 3], turn: 1}
