# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect:by=both+jump-in
scenarios:
  - id: deflect-twin-returns
    title: The debtor returns the cards with the twin of the Reverse
    clauses: [deflect.twin-deflects]
    given:
      hands:
        - [red-draw-two, red-reverse, blue-1, blue-2]
        - [red-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - do: 0 play red-reverse
      - do: 1 accept
      - expect: {hand_sizes: [2, 4, 2], turn: 2}

  - id: deflect-jump-on-reverse
    title: A jump on the Reverse leaves one reversal, and the player after the jumper owes
    clauses: [deflect.twin-deflects]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [red-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
        - [red-reverse, yellow-3, yellow-4]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - do: 3 play red-reverse
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 4, 2], direction: counterclockwise, turn: 1}

  - id: deflect-jump-on-skip
    title: A jump on the Skip hands the cards to the player after the jumper
    clauses: [deflect.twin-deflects]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [red-skip, green-1, green-2]
        - [yellow-1, yellow-2]
        - [red-skip, yellow-3, yellow-4]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-skip
      - do: 3 play red-skip
      - do: 0 accept
      - expect: {hand_sizes: [4, 2, 2, 2], turn: 1}

  - id: deflect-only-on-turn
    title: Only the debtor may deflect, and a jump on a Draw Two still cancels it
    clauses: [deflect.twin-deflects]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [green-1, green-2]
        - [red-reverse, red-draw-two, yellow-1]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - reject: 2 play red-reverse
      - do: 2 play red-draw-two
      - do: 0 accept
      - expect: {hand_sizes: [4, 2, 2]}
