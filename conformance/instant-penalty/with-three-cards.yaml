# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official:uno_penalty=3+instant-penalty
scenarios:
  - id: instant-penalty-three-cards
    title: The penalty is the one that the table has set
    clauses: [instant-penalty.at-once]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2, green-3]
    steps:
      - do: 0 play red-1
      - expect: {hand_sizes: [4, 3, 2]}
