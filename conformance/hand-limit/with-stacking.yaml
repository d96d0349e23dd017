# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: hand-limit:most=2+stacking
scenarios:
  - id: hand-limit-a-stack
    title: What does not fit of a stack is not passed on
    clauses: [hand-limit.no-more, hand-limit.as-if-taken]
    given:
      hands: [[red-draw-two, blue-1, blue-2], [blue-draw-two, green-1, green-2], [yellow-5]]
      discard: [red-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play blue-draw-two
      - do: 2 accept
      - do: 0 play blue-1 uno
      - expect: {hand_sizes: [1, 2, 2], turn: 1}
