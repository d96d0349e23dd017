# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: multi-play+play-any-after-draw
scenarios:
  - id: multi-play-set-after-draw
    title: A set may follow a draw where any card may
    clauses: [multi-play.set-after-draw]
    given:
      hands:
        - [blue-5, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [red-5]
    steps:
      - do: 0 draw
      - do: 0 play red-5 also=blue-5
      - expect: {hand_sizes: [2, 2, 3], color: blue}
