# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: free-lead+multi-play
scenarios:
  - id: free-lead-a-set
    title: Any set may be led
    clauses: [free-lead.any-card]
    given:
      hands: [[red-5, blue-5, green-1, green-2], [red-3, green-4]]
    steps:
      - do: 1 deal
      - do: 0 play red-5 also=blue-5
      - expect: {top: blue-5, hand_sizes: [2, 2]}
