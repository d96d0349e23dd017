# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official:opening=ignore,opening_reverse=left
scenarios:
  - id: ignored-opening-reverse-on-the-left
    title: An opening Reverse that is ignored leaves play clockwise from the dealer's left
    clauses: [official.opening-ignored]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
      draw: [red-reverse]
    steps:
      - do: 2 deal
      - expect: {turn: 0, direction: clockwise}
