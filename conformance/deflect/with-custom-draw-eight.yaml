# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect+stacking:across=both+custom-draw-eight
scenarios:
  - id: deflect-custom-wild
    title: A custom wild can be deflected, and still takes no stack
    clauses: [deflect.custom-wild-stays]
    given:
      hands:
        - [wild-custom, wild-custom, wild-draw-four, red-draw-two]
        - [red-reverse, red-draw-two, green-1]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play wild-custom red
      - reject: 1 play red-draw-two
      - do: 1 play red-reverse
      - reject: 0 play wild-custom red
      - reject: 0 play wild-draw-four red
      - reject: 0 play red-draw-two
      - do: 0 accept
      - expect: {hand_sizes: [11, 2, 2]}

  - id: deflect-beside-custom-wilds
    title: A deflected Draw Two takes a stack where there are custom wilds
    clauses: [deflect.custom-wild-stays]
    given:
      hands:
        - [red-draw-two, blue-draw-two, blue-1, blue-2]
        - [red-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - do: 0 play blue-draw-two
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 6]}

  - id: deflect-after-a-custom-wild
    title: A deflected custom wild that has been taken bars no later stack
    clauses: [deflect.custom-wild-stays]
    given:
      hands:
        - [wild-custom, blue-1, blue-2]
        - [red-reverse, wild-draw-four, green-1, green-2]
        - [red-draw-two, yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play wild-custom red
      - do: 1 play red-reverse
      - do: 0 accept
      - do: 2 play red-draw-two
      - do: 1 play wild-draw-four green
      - do: 0 accept
      - expect: {hand_sizes: [16, 2, 2]}
