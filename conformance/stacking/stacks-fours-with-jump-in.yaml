# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: stacking:stacks=fours+jump-in
scenarios:
  - id: stacking-fours-jump-cancels-a-two
    title: Where only Wild Draw Fours stack, a jump on a Draw Two cancels it
    clauses: [stacking.jump-cancels]
    given:
      hands:
        - [red-draw-two, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [red-draw-two, yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play red-draw-two
      - do: 2 play red-draw-two
      - do: 0 accept
      - expect: {hand_sizes: [4, 2, 2], turn: 1}

  - id: stacking-fours-jump-adds-to-a-four
    title: Where only Wild Draw Fours stack, a jump on one adds to it
    clauses: [stacking.jump-cancels, jump-in.penalties-add-up]
    given:
      hands:
        - [wild-draw-four, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [wild-draw-four, yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 2 play wild-draw-four green
      - do: 0 accept
      - expect: {hand_sizes: [10, 2, 2], turn: 1}
