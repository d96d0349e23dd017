# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: early-call+jump-in
scenarios:
  - id: early-call-cut-off-by-a-jump
    title: An early call covers no jumper, and lapses with the jump
    clauses: [early-call.counts, early-call.lapses]
    given:
      hands: [[red-1, blue-2], [red-3, green-4], [red-9, yellow-6]]
      discard: [red-9]
    steps:
      - do: 0 call-uno
      - do: 2 play red-9
      - do: 1 catch 2
      - do: 0 play red-1
      - do: 1 catch 0
      - expect: {hand_sizes: [3, 2, 3]}
