# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: more-decks
scenarios:
  - id: more-decks-four-of-a-card
    title: Two decks have four red 5s
    clauses: [more-decks.together]
    given:
      hands:
        - [red-5, red-5, blue-1, blue-2]
        - [red-5, green-3, green-4]
      discard: [red-5]
    steps:
      - do: 0 play red-5
      - do: 1 play red-5
      - do: 0 play red-5
      - expect: {hand_sizes: [2, 2], top: red-5, turn: 1}

  - id: more-decks-deck-of-216
    title: Two decks have 216 cards
    note: Two hands of three and the opening card leave 216 - 7.
    clauses: [more-decks.together]
    given:
      hands:
        - [red-0, blue-1, blue-2]
        - [red-0, green-3, green-4]
      draw: [red-5]
    steps:
      - do: 1 deal
      - expect: {top: red-5, draw_size: 209}

  - id: more-decks-fifth-draw-four-is-challenged
    title: A Wild Draw Four of the second deck is a bluff like any other
    clauses: [more-decks.together, official.guilty]
    given:
      hands:
        - [wild-draw-four, red-1, blue-2]
        - [wild-draw-four, wild-draw-four, wild-draw-four, wild-draw-four]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 challenge
      - expect: {hand_sizes: [6, 4, 2]}

  - id: more-decks-twenty-players
    title: Two decks seat twenty, and the turn goes from the last seat to the first
    clauses: [more-decks.together]
    given:
      hands: [[blue-1], [blue-1], [blue-1], [blue-1], [blue-2], [blue-2], [blue-2], [blue-2],
              [blue-3], [blue-3], [blue-3], [blue-3], [blue-4], [blue-4], [blue-4], [blue-4],
              [blue-6], [blue-6], [blue-6], [red-1, green-2, green-3]]
      discard: [red-5]
      turn: 19
    steps:
      - do: 19 play red-1
      - expect: {turn: 0}
      - do: 0 play blue-1
      - expect: {winner: 0, points: 62}
    note: The hands left are three 1s, four each of 2, 3 and 4, three 6s, and a 2 and a 3.
