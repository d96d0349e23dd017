# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: custom-draw-eight+no-action-finish:barred=draw-cards
scenarios:
  - id: draw-eight-is-barred
    title: Where draw cards are barred, a custom wild cannot be the last card
    clauses: [custom-draw-eight.not-last]
    given:
      hands:
        - [wild-custom]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - reject: 0 play wild-custom blue
      - expect: {hand_sizes: [1, 2, 2], turn: 0}

  - id: draw-eight-plain-wild-is-not-barred
    title: Where draw cards are barred, a plain Wild can still be the last card
    clauses: [custom-draw-eight.not-last]
    given:
      hands:
        - [wild]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play wild blue
      - expect: {winner: 0}
