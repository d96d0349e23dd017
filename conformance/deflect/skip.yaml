# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect:by=skip
scenarios:
  - id: deflect-hands-on
    title: A Skip hands the cards to the next player, and a Reverse does not deflect
    clauses: [deflect.nobody-skipped, deflect.answer]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [red-skip, red-reverse, green-1]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - reject: 1 play red-reverse
      - do: 1 play red-skip
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 4], direction: clockwise, turn: 0}
