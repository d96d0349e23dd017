# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: forced-play:must_play=drawn+strict-draw-four
scenarios:
  - id: forced-drawn-refused-draw-four-is-kept
    title: A drawn Wild Draw Four that would be refused is kept
    clauses: [forced-play.play-drawn, strict-draw-four.no-bluff]
    given:
      hands:
        - [red-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
      draw: [wild-draw-four]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {hand_sizes: [4, 2, 2], turn: 1}
