# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: stacking:across=both,stacks=twos
scenarios:
  - id: stacking-twos-a-four-ends-the-stack
    title: Where only Draw Twos can be answered, a Wild Draw Four answers one and ends the stack
    clauses: [stacking.answer-up, stacking.answer-down]
    given:
      hands:
        - [red-draw-two, yellow-1, yellow-2]
        - [wild-draw-four, yellow-3, yellow-4]
        - [blue-draw-two, wild-draw-four, yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play wild-draw-four blue
      - reject: 2 play blue-draw-two
      - reject: 2 play wild-draw-four red
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 10], turn: 0}
