# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: leaving+seven-o
scenarios:
  - id: leaving-no-trade
    title: A 0 passes no hand to a player who has left
    clauses: [leaving.gone, knockout.cards-go-back]
    given:
      hands: [[red-0, blue-1, blue-2], [yellow-3, yellow-4], [yellow-5, yellow-6]]
      discard: [red-9]
    steps:
      - do: 1 leave
      - do: 0 play red-0
      - expect: {hands: [[yellow-5, yellow-6], [], [blue-1, blue-2]], turn: 2}
