# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect+stacking:stacks=twos,across=both
scenarios:
  - id: deflect-four-takes-no-stack
    title: Where only Draw Twos stack, nothing answers a deflected Wild Draw Four
    clauses: [deflect.same-limits]
    given:
      hands:
        - [wild-draw-four, wild-draw-four, red-draw-two, blue-1]
        - [red-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play wild-draw-four red
      - do: 1 play red-reverse
      - reject: 0 play wild-draw-four blue
      - reject: 0 play red-draw-two
      - do: 0 accept
      - expect: {hand_sizes: [7, 2, 2]}

  - id: deflect-two-takes-a-stack
    title: Where only Draw Twos stack, they do so before and after a deflection
    clauses: [deflect.same-limits]
    given:
      hands:
        - [red-draw-two, blue-draw-two, blue-1, blue-2]
        - [red-reverse, green-1, green-2]
        - [wild-draw-four, yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - do: 0 play blue-draw-two
      - do: 2 play wild-draw-four red
      - do: 1 accept
      - expect: {hand_sizes: [2, 10, 2]}

  - id: deflect-after-a-four
    title: A deflected Wild Draw Four that has been taken bars no later stack
    clauses: [deflect.same-limits]
    given:
      hands:
        - [wild-draw-four, blue-1, blue-2]
        - [red-reverse, wild-draw-four, green-1, green-2]
        - [red-draw-two, yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play wild-draw-four red
      - do: 1 play red-reverse
      - do: 0 accept
      - do: 2 play red-draw-two
      - do: 1 play wild-draw-four green
      - do: 0 accept
      - expect: {hand_sizes: [12, 2, 2]}
