# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: spin+no-action-finish:barred=draw-cards
scenarios:
  - id: spin-barred-draw-cards-kept
    title: Where draw cards are barred, a player who shouts with only one of them keeps it
    clauses: [spin.keep-last-action, discarding.number-last]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-draw-two]
      discard: [red-9]
      chance: {wheel: [uno-spin]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 2 shout
      - reject: 2 discard yellow-draw-two
      - do: 2 keep
      - expect: {hands: {2: [yellow-draw-two]}, turn: 0}

  - id: spin-barred-draw-cards-other-goes
    title: Where draw cards are barred, another action card is discarded to win
    clauses: [discarding.number-last]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-skip]
      discard: [red-9]
      chance: {wheel: [uno-spin]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 2 shout
      - do: 2 discard yellow-skip
      - expect: {winner: 2}

  - id: spin-barred-draw-cards-wild-goes
    title: Where draw cards are barred, a Wild is discarded to win
    clauses: [discarding.number-last]
    given:
      hands:
        - [red-spin-3, blue-1, blue-2]
        - [green-1, green-2]
        - [wild]
      discard: [red-9]
      chance: {wheel: [uno-spin]}
    steps:
      - do: 0 play red-spin-3
      - do: 1 spin
      - do: 2 shout
      - do: 2 discard wild red
      - expect: {winner: 2}
