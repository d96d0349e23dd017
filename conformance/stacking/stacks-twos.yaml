# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: stacking:stacks=twos
scenarios:
  - id: stacking-twos-no-answer-to-a-four
    title: Where only Draw Twos stack, a Wild Draw Four cannot be answered
    clauses: [stacking.twos-only]
    given:
      hands:
        - [wild-draw-four, yellow-1, yellow-2]
        - [wild-draw-four, yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play wild-draw-four blue
      - reject: 1 play wild-draw-four green
      - do: 1 accept
      - expect: {hand_sizes: [2, 7, 2], turn: 2}

  - id: stacking-twos-answer-a-two
    title: Where only Draw Twos stack, two of them make four
    clauses: [stacking.twos-only, stacking.answer]
    given:
      hands:
        - [red-draw-two, yellow-1, yellow-2]
        - [blue-draw-two, yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play blue-draw-two
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 6], turn: 0}
