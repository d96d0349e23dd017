# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: free-lead+jump-in
scenarios:
  - id: free-lead-no-jump
    title: Nobody can jump in before the lead
    clauses: [free-lead.any-card]
    given:
      hands: [[blue-1, blue-2, blue-3], [wild, green-4], [blue-1, red-5, yellow-6]]
    steps:
      - do: 2 deal
      - reject: 1 play wild red
      - reject: 2 play blue-1
      - do: 0 play blue-1
      - do: 2 play blue-1
      - expect: {hand_sizes: [2, 2, 2], turn: 0}
