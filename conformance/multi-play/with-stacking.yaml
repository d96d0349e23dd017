# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: multi-play+stacking
scenarios:
  - id: multi-play-stack-singly
    title: Draw cards stack one at a time, and a set answers no penalty
    clauses: [stacking.answer]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [blue-draw-two, green-draw-two, red-5, blue-5]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - reject: 1 play red-5 also=blue-5
      - reject: 1 play blue-draw-two also=green-draw-two
      - do: 1 play blue-draw-two
      - do: 2 accept
      - expect: {hand_sizes: [2, 3, 6]}
