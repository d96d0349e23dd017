# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: forced-play:must_play=drawn+draw-ends-turn
scenarios:
  - id: forced-drawn-kept-where-a-draw-ends-the-turn
    title: Where a draw ends the turn, no drawn card is forced
    clauses: [forced-play.kept-anyway]
    given:
      hands:
        - [red-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {hand_sizes: [4, 2, 2], top: red-5, turn: 1}
