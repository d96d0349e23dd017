# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: all-wild+stacking:stacks=twos
scenarios:
  - id: all-wild-stacking-twos
    title: Where only Draw Twos stack, the Wild Draw Two is one
    clauses: [stacking.twos-only]
    given:
      hands:
        - [wild-draw-two, wild, wild]
        - [wild-draw-two, wild, wild]
        - [wild, wild]
      discard: [wild]
    steps:
      - do: 0 play wild-draw-two
      - do: 1 play wild-draw-two
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 6], turn: 0}
