# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect+stacking:across=both
scenarios:
  - id: deflect-stack-down
    title: A Draw Two that fits answers a deflected Wild Draw Four
    clauses: [deflect.stack-down]
    given:
      hands:
        - [wild-draw-four, red-draw-two, blue-draw-two, red-1]
        - [red-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play wild-draw-four red
      - do: 1 play red-reverse
      - reject: 0 play blue-draw-two
      - reject: 0 play red-1
      - do: 0 play red-draw-two
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 8]}

  - id: deflect-stack-up
    title: A Wild Draw Four answers a deflected Draw Two
    clauses: [stacking.answer-up]
    given:
      hands:
        - [red-draw-two, wild-draw-four, blue-1, blue-2]
        - [red-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - do: 0 play wild-draw-four blue
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 8]}
