# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+official-112:extra=both
scenarios:
  - id: play-on-last-shuffle
    title: A last Shuffle Hands deals to those who are still in
    clauses: [play-on.last-shuffle]
    given:
      hands:
        - [wild-shuffle-hands]
        - [green-1]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play wild-shuffle-hands red
      - expect: {hand_sizes: [0, 2, 2], turn: 1}

  - id: play-on-last-swap
    title: A last Swap Hands makes no trade
    clauses: [play-on.last-shuffle, official-112.last-card-wins]
    given:
      hands:
        - [wild-swap-hands]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play wild-swap-hands red
      - expect: {hand_sizes: [0, 2, 3], turn: 1}
