# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-action-finish:barred=wilds
scenarios:
  - id: barred-wilds-not-on-a-wild
    title: Where wilds are barred, a Wild cannot be the last card
    clauses: [no-action-finish.no-wild-last]
    given:
      hands:
        - [wild]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - reject: 0 play wild blue
      - expect: {hand_sizes: [1, 2, 2], turn: 0}

  - id: barred-wilds-on-a-draw-two
    title: Where wilds are barred, a Draw Two can be the last card
    clauses: [no-action-finish.no-wild-last]
    given:
      hands:
        - [red-draw-two]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play red-draw-two
      - expect: {winner: 0}

  - id: barred-wilds-on-a-skip
    title: Where wilds are barred, a Skip can be the last card
    clauses: [no-action-finish.no-wild-last]
    given:
      hands:
        - [red-skip]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play red-skip
      - expect: {winner: 0}

  - id: barred-wilds-not-on-a-draw-four
    title: Where wilds are barred, a Wild Draw Four cannot be the last card
    clauses: [no-action-finish.no-wild-last]
    given:
      hands:
        - [wild-draw-four]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - reject: 0 play wild-draw-four blue
      - expect: {hand_sizes: [1, 2, 2], turn: 0}

  - id: barred-wilds-last-but-one
    title: Where wilds are barred, a Wild can be the last card but one
    clauses: [no-action-finish.no-wild-last]
    given:
      hands:
        - [wild, blue-1]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play wild blue uno
      - expect: {top: wild, hands: {0: [blue-1]}}
