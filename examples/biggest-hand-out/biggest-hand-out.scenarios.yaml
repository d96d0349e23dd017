# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./biggest-hand-out.yaml
scenarios:
  - id: most-cards-leaves
    title: Two low cards leave the match ahead of one Skip, and get no cards in the next round
    given: {hands: [[red-5], [blue-skip], [green-1, green-2]], discard: [red-9], scores: [490, 0, 0]}
    steps:
      - do: 0 play red-5
      - expect: {scores: [513, 0, 0], match_winners: [], gone: [false, false, true]}
      - do: 0 deal
      - expect: {hand_sizes: {2: 0}, gone: [false, false, true]}

  - id: a-tie-goes-left
    title: Of two equal hands, the one on the winner's left leaves
    given: {hands: [[red-5], [green-4], [blue-6]], discard: [red-9]}
    steps:
      - do: 0 play red-5
      - expect: {gone: [false, true, false]}

  - id: the-last-one-wins
    title: Between two players, the round's winner wins the match
    given: {hands: [[red-5], [green-4]], discard: [red-9]}
    steps:
      - do: 0 play red-5
      - expect: {match_winners: [0]}
