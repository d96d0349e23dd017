# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: forced-play:must_play=drawn+play-any-after-draw
scenarios:
  - id: forced-drawn-another-instead
    title: Where any card may follow a draw, an older card may go in place of the drawn one
    clauses: [forced-play.another-instead]
    given:
      hands:
        - [red-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
      draw: [red-3]
    steps:
      - do: 0 draw
      - reject: 0 pass
      - do: 0 play red-7
      - expect: {hand_sizes: [3, 2, 2], top: red-7, turn: 1}

  - id: forced-drawn-older-card-is-free
    title: An older card that fits need not be played after a draw
    clauses: [forced-play.play-drawn]
    given:
      hands:
        - [red-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
      draw: [green-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {hand_sizes: [4, 2, 2], turn: 1}
