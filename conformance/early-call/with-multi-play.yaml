# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: early-call+multi-play
scenarios:
  - id: early-call-not-before-a-set
    title: A player with three cards calls with the set, and not before it
    clauses: [early-call.may-call, uno-call.groundless-call]
    given:
      hands: [[red-5, blue-5, green-1], [red-3, green-4], [yellow-5, yellow-6]]
      discard: [red-9]
    steps:
      - reject: 0 call-uno
      - do: 0 play red-5 also=blue-5
      - do: 1 catch 0
      - expect: {hand_sizes: [3, 2, 2]}
