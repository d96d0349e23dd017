# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: stacking:stacks=fours
scenarios:
  - id: stacking-fours-no-answer-to-a-two
    title: Where only Wild Draw Fours stack, a Draw Two cannot be answered
    clauses: [stacking.fours-only]
    given:
      hands:
        - [red-draw-two, yellow-1, yellow-2]
        - [blue-draw-two, yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play red-draw-two
      - reject: 1 play blue-draw-two
      - do: 1 accept
      - expect: {hand_sizes: [2, 5, 2], turn: 2}

  - id: stacking-fours-answer-a-four
    title: Where only Wild Draw Fours stack, two of them make eight
    clauses: [stacking.fours-only, stacking.answer]
    given:
      hands:
        - [wild-draw-four, yellow-1, yellow-2]
        - [wild-draw-four, yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 play wild-draw-four green
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 10], turn: 0}
