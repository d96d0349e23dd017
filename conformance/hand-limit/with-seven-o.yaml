# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: hand-limit:most=2+seven-o
scenarios:
  - id: hand-limit-a-trade
    title: A trade hands over a whole hand, whatever its size
    clauses: [seven-o.seven]
    given:
      hands: [[red-7, blue-1], [green-1, green-2, green-3], [yellow-5]]
      discard: [red-9]
    steps:
      - do: 0 play red-7 to 1
      - expect: {hand_sizes: [3, 1, 1]}
