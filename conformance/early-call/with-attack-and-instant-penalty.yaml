# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: attack+early-call+instant-penalty
scenarios:
  - id: early-call-no-presses
    title: An early call spares the instant presses
    clauses: [early-call.counts]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [red-5]]
      discard: [red-9]
      chance: {launcher: [0, 3]}
    steps:
      - do: 0 call-uno
      - do: 0 play red-1
      - expect: {hand_sizes: [1, 3, 1]}
