# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: blast+free-lead
scenarios:
  - id: free-lead-blast
    title: No card is turned where only a number may open either
    clauses: [free-lead.no-opening-card]
    given:
      hands: [[blue-1, green-1, green-2], [red-3, green-4]]
    steps:
      - do: 1 deal
      - do: 0 play blue-1
      - expect: {top: blue-1, discard_size: 1}
