# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: multi-play+jump-in
scenarios:
  - id: multi-play-jump-on-the-last
    title: Only the last card of a set can be jumped on, and only with one card
    clauses: [multi-play.jump-alone]
    given:
      hands:
        - [red-5, blue-5, blue-1, blue-2]
        - [green-1, green-2]
        - [red-5, blue-5, green-5, yellow-1]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5 also=blue-5
      - reject: 2 play red-5
      - reject: 2 play blue-5 also=green-5
      - do: 2 play blue-5
      - expect: {hand_sizes: [2, 2, 3], turn: 0}
