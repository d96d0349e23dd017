# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official:held_wild=guilty+free-lead
scenarios:
  - id: free-lead-held-wild
    title: Where another wild makes a Wild Draw Four unlawful, it does so on the lead too
    clauses: [official.wild-counts]
    given:
      hands: [[wild-draw-four, wild, blue-1], [red-3, green-4]]
    steps:
      - do: 1 deal
      - do: 0 play wild-draw-four red
      - do: 1 challenge
      - expect: {hand_sizes: [6, 2]}
