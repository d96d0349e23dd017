# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official:opening=colored+official-112
scenarios:
  - id: colored-opening-custom-wild-goes-back
    title: Where the opening card must have a color, a custom wild goes back too
    clauses: [official.opening-colored]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
      draw: [wild-custom, red-5]
    steps:
      - do: 2 deal
      - expect: {top_not: [wild-custom]}
