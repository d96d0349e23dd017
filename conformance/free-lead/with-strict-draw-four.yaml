# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: free-lead+strict-draw-four
scenarios:
  - id: free-lead-strict
    title: A Wild Draw Four may be led, but not played later in place of a match
    clauses: [free-lead.strict-lead]
    given:
      hands: [[wild-draw-four, blue-1, wild], [red-3, green-4], [wild-draw-four, red-5, yellow-6]]
    steps:
      - do: 2 deal
      - do: 0 play wild-draw-four red
      - do: 1 accept
      - reject: 2 play wild-draw-four blue
      - expect: {hand_sizes: [2, 6, 3], turn: 2}
