# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: instant-penalty+jump-in
scenarios:
  - id: instant-penalty-on-a-jump
    title: A silent jump down to one card costs the penalty too
    clauses: [instant-penalty.at-once]
    given:
      hands: [[red-1, blue-2], [red-3, green-4], [red-9, yellow-6]]
      discard: [red-9]
    steps:
      - do: 2 play red-9
      - expect: {hand_sizes: [2, 2, 3], turn: 0}
