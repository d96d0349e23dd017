# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect+stacking
scenarios:
  - id: deflect-stack-on
    title: A deflected Draw Two is answered with a Draw Two of any color, and no other card
    clauses: [deflect.stack-on, deflect.kind-stays]
    given:
      hands:
        - [red-draw-two, blue-draw-two, wild-draw-four, red-1]
        - [red-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - reject: 0 play wild-draw-four red
      - reject: 0 play red-1
      - do: 0 play blue-draw-two
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 6], turn: 1}

  - id: deflect-twice-deflected
    title: A penalty that is deflected twice keeps its kind
    clauses: [deflect.kind-stays]
    given:
      hands:
        - [wild-draw-four, blue-reverse, blue-1, blue-2]
        - [red-reverse, wild-draw-four, blue-draw-two, green-1]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play wild-draw-four red
      - do: 1 play red-reverse
      - do: 0 play blue-reverse
      - reject: 1 play blue-draw-two
      - do: 1 play wild-draw-four green
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 10]}

  - id: deflect-whole-stack
    title: A Reverse sends a whole stack back, and once it is taken a Draw Two must fit again
    clauses: [deflect.stack-on]
    given:
      hands:
        - [red-draw-two, green-draw-two, blue-1]
        - [blue-draw-two, green-1, green-2]
        - [blue-reverse, yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play blue-draw-two
      - do: 2 play blue-reverse
      - do: 1 accept
      - reject: 0 play green-draw-two
      - expect: {hand_sizes: [2, 6, 2]}
