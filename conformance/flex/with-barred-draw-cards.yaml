# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: flex+no-action-finish:barred=draw-cards
scenarios:
  - id: flex-barred-all-draw
    title: Where draw cards are barred, a Flex Wild All Draw cannot be the last card
    clauses: [flex.draw-wilds-not-last]
    given:
      hands:
        - [wild-flex-all-draw]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - reject: 0 play wild-flex-all-draw blue
      - expect: {hand_sizes: [1, 2, 2], turn: 0}

  - id: flex-barred-target-draw-two
    title: Where draw cards are barred, a Flex Wild Target Draw 2 cannot be the last card
    clauses: [flex.draw-wilds-not-last]
    given:
      hands:
        - [wild-flex-target-draw-two]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - reject: 0 play wild-flex-target-draw-two blue
      - expect: {hand_sizes: [1, 2, 2], turn: 0}

  - id: flex-barred-draws-on-all-flip
    title: Where draw cards are barred, a Wild All Flip can be the last card
    clauses: [flex.draw-wilds-not-last]
    given:
      hands:
        - [wild-all-flip]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play wild-all-flip blue
      - expect: {winner: 0}
