# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: early-call+seven-o
scenarios:
  - id: early-call-covers-a-trade
    title: An early call covers a single card that comes by trade
    clauses: [early-call.counts, uno-call.groundless-catch]
    given:
      hands: [[red-7, blue-2], [red-3], [yellow-5, yellow-6]]
      discard: [red-9]
    steps:
      - do: 0 call-uno
      - do: 0 play red-7 to 1
      - reject: 2 catch 0
      - expect: {hands: {0: [red-3]}}
