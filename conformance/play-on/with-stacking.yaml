# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+stacking
scenarios:
  - id: play-on-last-card-answered
    title: A last Draw Two can be answered, and the stack passes over its player
    clauses: [play-on.sits-out]
    given:
      hands:
        - [red-draw-two]
        - [blue-draw-two, green-1, green-2]
        - [green-draw-two, yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play blue-draw-two
      - do: 2 play green-draw-two
      - do: 1 accept
      - expect: {hand_sizes: [0, 8, 2], turn: 2}
