# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: early-call+instant-penalty
scenarios:
  - id: early-call-no-instant-penalty
    title: An early call spares the instant penalty
    clauses: [early-call.counts]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2, green-3]
    steps:
      - do: 0 call-uno
      - do: 0 play red-1
      - expect: {hand_sizes: [1, 3, 2]}
