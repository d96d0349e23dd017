# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: forced-play:must_play=drawn+stacking
scenarios:
  - id: forced-drawn-may-accept
    title: Where only a drawn card is forced, a player who could stack may accept
    clauses: [official.take-penalty]
    given:
      hands:
        - [red-draw-two, yellow-1, yellow-2]
        - [blue-draw-two, yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect: {hand_sizes: [2, 5, 2], turn: 2}
