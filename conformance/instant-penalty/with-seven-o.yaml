# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: instant-penalty+seven-o
scenarios:
  - id: instant-penalty-traded-for-one
    title: A silent player who trades for a single card pays
    clauses: [instant-penalty.after-a-trade]
    given:
      hands: [[red-7, blue-2, blue-3], [red-3], [yellow-5, yellow-6]]
      discard: [red-9]
    steps:
      - do: 0 play red-7 to 1
      - expect: {hand_sizes: [3, 2, 2]}

  - id: instant-penalty-traded-away
    title: Nobody pays for a single card that is traded away
    clauses: [instant-penalty.after-a-trade]
    given:
      hands: [[red-7, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2]
    steps:
      - do: 0 play red-7 to 1
      - expect: {hand_sizes: [3, 1, 2]}
