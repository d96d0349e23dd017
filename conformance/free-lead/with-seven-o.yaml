# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: free-lead+seven-o
scenarios:
  - id: free-lead-seven
    title: A 7 that is led trades hands
    clauses: [free-lead.any-card]
    given:
      hands: [[blue-7, blue-2, blue-3], [red-3, green-4], [red-5, yellow-6]]
    steps:
      - do: 2 deal
      - do: 0 play blue-7 to 2
      - expect: {hands: {0: [red-5, yellow-6], 2: [blue-2, blue-3]}}
