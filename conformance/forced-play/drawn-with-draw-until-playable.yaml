# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: forced-play:must_play=drawn+draw-until-playable
scenarios:
  - id: forced-drawn-until-playable
    title: The card that ends a long draw must be played
    clauses: [forced-play.play-drawn, draw-until-playable.keep-drawing]
    given:
      hands:
        - [red-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
      draw: [green-1, green-2, red-3]
    steps:
      - do: 0 draw
      - reject: 0 pass
      - do: 0 play red-3
      - expect: {hand_sizes: [5, 2, 2], top: red-3, turn: 1}
