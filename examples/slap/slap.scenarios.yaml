# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./slap.yaml
scenarios:
  - id: the-slowest-takes-two
    title: After a 6 play waits for the slaps, each player slaps once, and the last takes two cards
    given: {hands: [[red-6, blue-1, blue-2], [red-4, green-4, green-5], [yellow-1, yellow-2]], discard: [red-9]}
    steps:
      - reject: 0 slap
      - do: 0 play red-6
      - reject: 1 play red-4
      - do: 2 slap
      - reject: 2 slap
      - expect: {hand_sizes: [2, 3, 2]}
      - do: 1 slap
      - expect: {hand_sizes: [4, 3, 2], turn: 1}
      - reject: 0 slap
      - do: 1 play red-4
      - reject: 2 slap

  - id: a-last-six-wins
    title: A last 6 wins with no race
    given: {hands: [[red-6], [green-4]], discard: [red-9]}
    steps:
      - do: 0 play red-6
      - expect: {winner: 0, points: 4}
      - reject: 1 slap
