# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: all-wild+no-call
scenarios:
  - id: no-call-after-a-swap
    title: A player handed one card by a swap has no call to make
    clauses: [no-call.nor-after-a-swap, uno-call.groundless-call]
    given:
      hands: [[wild-forced-swap, wild], [wild, wild, wild], [wild, wild]]
      discard: [wild]
    steps:
      - do: 0 play wild-forced-swap to 1
      - reject: 1 call-uno
      - reject: 2 catch 1
      - expect: {hand_sizes: [3, 1, 2]}
