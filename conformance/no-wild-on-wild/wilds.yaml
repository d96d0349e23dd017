# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-wild-on-wild
scenarios:
  - id: no-wild-on-wild-neither-kind
    title: Neither wild may follow a Wild, but a card of the named color may
    clauses: [no-wild-on-wild.not-on-a-wild]
    given:
      hands: [[wild, red-1, red-2], [wild, wild-draw-four, blue-3, green-4], [yellow-5, yellow-6]]
      discard: [red-9]
    steps:
      - do: 0 play wild blue
      - reject: 1 play wild green
      - reject: 1 play wild-draw-four green
      - do: 1 play blue-3
      - expect: {top: blue-3, turn: 2}

  - id: no-wild-on-wild-after-a-penalty
    title: A Wild Draw Four still bars a wild once its cards are taken
    clauses: [no-wild-on-wild.not-on-a-wild]
    given:
      hands: [[wild-draw-four, green-1, green-2], [yellow-3, yellow-4], [wild, blue-5, blue-6]]
      discard: [red-9]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - reject: 2 play wild red
      - expect: {color: blue, turn: 2}

  - id: no-wild-on-wild-once-covered
    title: A wild may be played once the other is covered
    clauses: [no-wild-on-wild.not-on-a-wild]
    given:
      hands: [[blue-1, red-1, red-2], [wild, green-3, green-4]]
      discard: [wild]
      color: blue
    steps:
      - do: 0 play blue-1
      - do: 1 play wild green
      - expect: {top: wild, color: green}

  - id: no-wild-on-wild-last-card
    title: A last wild cannot go out on a wild
    clauses: [no-wild-on-wild.not-on-a-wild]
    given:
      hands: [[wild], [green-3, green-4]]
      discard: [wild]
      color: blue
      draw: [red-1]
    steps:
      - reject: 0 play wild red
      - do: 0 draw
      - do: 0 pass
      - expect: {hands: {0: [wild, red-1]}, winner: null, turn: 1}

  - id: no-wild-on-wild-opening-wild
    title: An opening Wild bars a wild too
    clauses: [no-wild-on-wild.not-on-a-wild]
    given:
      hands: [[wild, blue-1, blue-2], [green-3, green-4]]
      draw: [wild]
    steps:
      - do: 1 deal
      - do: 0 choose blue
      - reject: 0 play wild red
      - do: 0 play blue-1
      - expect: {top: blue-1}
