# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect+stacking+no-wild-on-wild
scenarios:
  - id: deflect-wild-on-the-reverse
    title: A Wild Draw Four answers a deflected one, since it lies on no wild
    clauses: [deflect.stack-on]
    given:
      hands:
        - [wild-draw-four, wild-draw-four, blue-1, blue-2]
        - [red-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play wild-draw-four red
      - do: 1 play red-reverse
      - do: 0 play wild-draw-four blue
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 10]}
