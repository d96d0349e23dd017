# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official:opening=number+free-lead
scenarios:
  - id: free-lead-no-number-is-sought
    title: No card is turned in search of a number either
    clauses: [free-lead.no-opening-card]
    given:
      hands: [[blue-1, green-skip, wild-draw-four, wild], [red-3, green-4, blue-4], [yellow-5, yellow-6]]
      draw: [red-9, red-8]
    steps:
      - do: 2 deal
      - do: 0 play blue-1
      - expect: {top: blue-1, discard_size: 1}
