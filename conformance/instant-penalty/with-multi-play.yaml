# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: instant-penalty+multi-play
scenarios:
  - id: instant-penalty-after-a-set
    title: A silent set that leaves one card costs the penalty once
    clauses: [instant-penalty.at-once]
    given:
      hands: [[red-5, blue-5, green-1], [red-3, green-4], [yellow-5, yellow-6]]
      discard: [red-9]
    steps:
      - do: 0 play red-5 also=blue-5
      - expect: {hand_sizes: [3, 2, 2]}
