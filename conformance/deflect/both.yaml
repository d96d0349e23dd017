# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect:by=both
scenarios:
  - id: deflect-skip-then-reverse
    title: A penalty is handed on and then sent back
    clauses: [deflect.answer, deflect.nobody-skipped]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [red-skip, green-1, green-2]
        - [red-reverse, yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-skip
      - do: 2 play red-reverse
      - do: 1 accept
      - expect: {hand_sizes: [2, 4, 2], turn: 0}
