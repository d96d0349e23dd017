# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-mercy+no-call
scenarios:
  - id: no-call-after-a-seven
    title: A player handed one card by a 7 has no call to make
    clauses: [no-call.nor-after-passing, uno-call.groundless-call]
    given:
      hands: [[red-7, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2]
    steps:
      - do: 0 play red-7 to 1
      - reject: 1 call-uno
      - reject: 2 catch 1
      - expect: {hand_sizes: [3, 1, 2]}
