# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: stacking:across=both,stacks=fours
scenarios:
  - id: stacking-fours-a-two-ends-the-stack
    title: Where only Wild Draw Fours can be answered, a Draw Two answers one and ends the stack
    clauses: [stacking.answer-up, stacking.answer-down]
    given:
      hands:
        - [wild-draw-four, yellow-1, yellow-2]
        - [blue-draw-two, yellow-3, yellow-4]
        - [red-draw-two, wild-draw-four, yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 play blue-draw-two
      - reject: 2 play red-draw-two
      - reject: 2 play wild-draw-four red
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 10], turn: 0}
