# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: leaving+stacking
scenarios:
  - id: leaving-a-stack-lapses
    title: A whole stack lapses when the player who owes it leaves
    clauses: [leaving.gone, knockout.penalty-lapses]
    given:
      hands: [[red-draw-two, blue-1, blue-2], [blue-draw-two, yellow-3, yellow-4], [yellow-5]]
      discard: [red-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play blue-draw-two
      - do: 2 leave
      - do: 0 play blue-1 uno
      - expect: {hand_sizes: [1, 2, 0], turn: 1}
