# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official:held_wild=guilty+strict-draw-four
scenarios:
  - id: strict-held-wild-is-refused
    title: Where a held wild counts, it has a Wild Draw Four refused, but not the other way round
    clauses: [strict-draw-four.no-held-wild]
    given:
      hands:
        - [wild-draw-four, wild, blue-1]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - reject: 0 play wild-draw-four blue
      - do: 0 play wild blue
      - expect: {hand_sizes: [2, 2, 2], turn: 1}

  - id: strict-second-draw-four-is-refused
    title: Where a held wild counts, neither of two Wild Draw Fours can be played
    clauses: [strict-draw-four.no-held-wild]
    given:
      hands:
        - [wild-draw-four, wild-draw-four, blue-1]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - reject: 0 play wild-draw-four blue
      - expect: {hand_sizes: [3, 2, 2], turn: 0}

  - id: strict-only-wild-is-played
    title: Where a held wild counts, a Wild Draw Four that is the only wild can be played
    clauses: [strict-draw-four.no-held-wild]
    given:
      hands:
        - [wild-draw-four, blue-2, blue-1]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - expect: {hand_sizes: [2, 6, 2], turn: 2}
