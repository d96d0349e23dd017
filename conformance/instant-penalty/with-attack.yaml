# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: attack+instant-penalty
scenarios:
  - id: instant-penalty-two-presses
    title: A silent play down to one card costs two presses
    clauses: [instant-penalty.presses]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [red-5]]
      discard: [red-9]
      chance: {launcher: [0, 3]}
    steps:
      - do: 0 play red-1
      - expect: {hand_sizes: [4, 3, 1], turn: 1}

  - id: instant-penalty-no-presses
    title: A call, or a play down to two cards or none, costs no press
    clauses: [instant-penalty.presses]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [red-5]]
      discard: [red-9]
      chance: {launcher: [0, 3]}
    steps:
      - do: 0 play red-1 uno
      - do: 1 play red-3
      - do: 2 play red-5
      - expect: {hand_sizes: [1, 2, 0], winner: 2}
