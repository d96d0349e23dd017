# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-action-finish:barred=draw-cards
scenarios:
  - id: barred-draws-not-on-a-draw-two
    title: Where draw cards are barred, a Draw Two cannot be the last card
    clauses: [no-action-finish.no-draw-card-last, no-action-finish.draw-cards]
    given:
      hands:
        - [red-draw-two]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - reject: 0 play red-draw-two
      - expect: {hand_sizes: [1, 2, 2], turn: 0}

  - id: barred-draws-on-a-wild
    title: Where draw cards are barred, a Wild can be the last card
    clauses: [no-action-finish.no-draw-card-last, no-action-finish.draw-cards]
    given:
      hands:
        - [wild]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play wild blue
      - expect: {winner: 0}

  - id: barred-draws-on-a-skip
    title: Where draw cards are barred, a Skip can be the last card
    clauses: [no-action-finish.no-draw-card-last, no-action-finish.draw-cards]
    given:
      hands:
        - [red-skip]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play red-skip
      - expect: {winner: 0}

  - id: barred-draws-not-on-a-draw-four
    title: Where draw cards are barred, a Wild Draw Four cannot be the last card
    clauses: [no-action-finish.no-draw-card-last, no-action-finish.draw-cards]
    given:
      hands:
        - [wild-draw-four]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - reject: 0 play wild-draw-four blue
      - expect: {hand_sizes: [1, 2, 2], turn: 0}

  - id: barred-draws-last-but-one
    title: Where draw cards are barred, a Draw Two can be the last card but one
    clauses: [no-action-finish.no-draw-card-last]
    given:
      hands:
        - [red-draw-two, blue-1]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play red-draw-two uno
      - expect: {top: red-draw-two, hands: {0: [blue-1]}}
