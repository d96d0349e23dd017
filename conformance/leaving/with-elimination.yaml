# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: leaving+elimination
scenarios:
  - id: leaving-no-points
    title: A player who has left holds no cards to count against them
    clauses: [leaving.gone, elimination.own-points, knockout.cards-go-back]
    given:
      hands: [[red-1], [yellow-3, yellow-4], [yellow-5]]
      discard: [red-9]
    steps:
      - do: 1 leave
      - do: 0 play red-1
      - expect: {winner: 0, scores: [0, 0, 5]}
