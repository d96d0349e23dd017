# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-call+seven-o
scenarios:
  - id: no-call-after-a-trade
    title: A player who trades for a single card cannot be caught
    clauses: [no-call.no-catch]
    given:
      hands: [[red-7, blue-2, blue-3], [red-3], [yellow-5, yellow-6]]
      discard: [red-9]
    steps:
      - do: 0 play red-7 to 1
      - reject: 2 catch 0
      - expect: {hand_sizes: [1, 2, 2]}
