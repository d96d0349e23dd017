# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./loser-starts.yaml
scenarios:
  - id: most-points-starts
    title: One Skip loses to two low cards, and its holder starts the next round
    given:
      hands: [[red-5], [green-1, green-2], [blue-skip], [yellow-3]]
      discard: [red-9]
      chance:  # 28 cards for the hands, and then a number to open with
        shuffle:
          - [red-1, red-2, red-3, red-4, red-5, red-6, red-7, blue-1, blue-2, blue-3, blue-4, blue-5,
             blue-6, blue-7, green-1, green-2, green-3, green-4, green-5, green-6, green-7, yellow-1,
             yellow-2, yellow-3, yellow-4, yellow-5, yellow-6, yellow-7, red-9]
    steps:
      - do: 0 play red-5
      - reject: 0 deal
      - reject: 2 deal
      - do: 1 deal
      - expect: {dealer: 1, turn: 2}

  - id: a-tie-goes-left
    title: Of two equal hands, the one on the winner's left loses
    given: {hands: [[red-5], [green-4], [blue-4]], discard: [red-9], dealer: 0}
    steps:
      - do: 0 play red-5
      - reject: 1 deal
      - do: 0 deal
      - expect: {dealer: 0}

  - id: the-first-deal-is-as-usual
    title: Before any round is lost, the dealer deals
    given: {players: 3}
    steps:
      - do: 2 deal
      - expect: {dealer: 2}
