# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./lucky-dip.yaml
scenarios:
  - id: chance-picks-yellow-6
    title: A 3 takes the card that chance picks from the hand named, here the yellow-6
    given:
      hands: [[red-3, blue-1], [green-4, green-5], [yellow-6, yellow-8]]
      discard: [red-9]
      chance: {shuffle: [[yellow-6]]}
    steps:
      - reject: 0 play red-3
      - do: 0 play red-3 to 2
      - expect: {hands: [[blue-1, yellow-6], [green-4, green-5], [yellow-8]], turn: 1}

  - id: chance-picks-yellow-8
    title: A 3 takes the card that chance picks from the hand named, here the yellow-8
    given:
      hands: [[red-3, blue-1], [green-4, green-5], [yellow-6, yellow-8]]
      discard: [red-9]
      chance: {shuffle: [[yellow-8]]}
    steps:
      - reject: 0 play red-3
      - do: 0 play red-3 to 2
      - expect: {hands: [[blue-1, yellow-8], [green-4, green-5], [yellow-6]], turn: 1}

  - id: a-last-card-is-safe
    title: Nothing is taken from a hand of one card
    given: {hands: [[red-3, blue-1, blue-2], [green-4], [yellow-6, yellow-8]], discard: [red-9]}
    steps:
      - do: 0 play red-3 to 1
      - expect: {hand_sizes: [2, 1, 2]}

  - id: a-last-three-wins
    title: A last 3 names nobody, and wins
    given: {hands: [[red-3], [green-4, green-5]], discard: [red-9]}
    steps:
      - do: 0 play red-3
      - expect: {winner: 0, points: 9}

  - id: a-four-names-nobody
    title: Another number names nobody and takes nothing
    given: {hands: [[red-4, blue-1, blue-2], [green-4, green-5]], discard: [red-9]}
    steps:
      - do: 0 play red-4
      - expect: {hand_sizes: [2, 2]}
