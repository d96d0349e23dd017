# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: spin+no-action-finish:barred=wilds
scenarios:
  - id: spin-barred-wilds-kept
    title: Where wilds are barred, a player who shouts with only one of them keeps it
    clauses: [spin.keep-last-action, discarding.number-last]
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
      - reject: 2 discard wild red
      - do: 2 keep
      - expect: {hands: {2: [wild]}, turn: 0}

  - id: spin-barred-wilds-other-goes
    title: Where wilds are barred, another action card is discarded to win
    clauses: [discarding.number-last]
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
      - do: 2 discard yellow-draw-two
      - expect: {winner: 2}
