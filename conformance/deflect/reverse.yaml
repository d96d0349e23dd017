# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect
scenarios:
  - id: deflect-goes-back
    title: A Reverse sends a Draw Two back to its player
    clauses: [deflect.answer]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [red-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - do: 0 accept
      - expect: {hand_sizes: [4, 2, 2], direction: counterclockwise, turn: 2}

  - id: deflect-must-fit
    title: Only a Reverse that fits deflects
    clauses: [deflect.answer]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [green-reverse, red-skip, red-4]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - reject: 1 play green-reverse
      - reject: 1 play red-skip
      - reject: 1 play red-4
      - do: 1 accept
      - expect: {hand_sizes: [2, 5, 2], turn: 2}

  - id: deflect-there-and-back
    title: A second Reverse returns a Wild Draw Four, which can no longer be challenged
    clauses: [deflect.no-challenge, deflect.answer]
    given:
      hands:
        - [wild-draw-four, green-reverse, red-1, red-2]
        - [blue-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 play blue-reverse
      - reject: 0 challenge
      - do: 0 play green-reverse
      - reject: 1 challenge
      - do: 1 accept
      - expect: {hand_sizes: [2, 6, 2], turn: 2}

  - id: deflect-two-players
    title: Between two players the cards go to the opponent
    clauses: [deflect.nobody-skipped]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [red-reverse, green-1, green-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - do: 0 accept
      - expect: {hand_sizes: [4, 2], turn: 1}

  - id: deflect-nothing-owed
    title: With nothing owed, a Reverse between two players still acts as a Skip
    clauses: [deflect.nobody-skipped]
    given:
      hands:
        - [red-reverse, blue-1, blue-2]
        - [green-1, green-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-reverse
      - expect: {turn: 0}

  - id: deflect-last-card
    title: A last card deflects, and the cards count
    clauses: [deflect.answer]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [red-reverse]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [green-4, green-5]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - expect: {winner: 1, hand_sizes: [4, 0, 2], points: 15}
