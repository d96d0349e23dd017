# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: stacking+no-action-finish:barred=draw-cards
scenarios:
  - id: barred-draws-no-last-answer
    title: Where draw cards are barred, a last Draw Two cannot answer another
    clauses: [no-action-finish.no-draw-card-last, no-action-finish.draw-cards]
    given:
      hands:
        - [red-draw-two, yellow-1, yellow-2]
        - [blue-draw-two]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play red-draw-two
      - reject: 1 play blue-draw-two
      - do: 1 accept
      - expect: {hand_sizes: [2, 3, 2], turn: 2}
