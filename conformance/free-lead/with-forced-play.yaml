# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: free-lead+forced-play
scenarios:
  - id: free-lead-must-lead
    title: Under forced play the first player must lead
    clauses: [free-lead.any-card, forced-play.must-play]
    given:
      hands: [[blue-1, green-skip, wild-draw-four, wild], [red-3, green-4, blue-4], [yellow-5, yellow-6]]
      draw: [red-9, red-8]
    steps:
      - do: 2 deal
      - reject: 0 draw
      - do: 0 play blue-1
      - expect: {top: blue-1}
