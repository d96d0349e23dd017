# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official:held_wild=guilty
scenarios:
  - id: held-wild-is-guilty
    title: Where a held wild counts, a Wild makes the play unlawful
    clauses: [official.wild-counts]
    given:
      hands:
        - [wild-draw-four, wild, blue-1]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 challenge
      - expect: {hand_sizes: [6, 2, 2]}

  - id: held-draw-four-is-guilty
    title: Where a held wild counts, so does a second Wild Draw Four
    clauses: [official.wild-counts]
    given:
      hands:
        - [wild-draw-four, wild-draw-four, blue-1]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 challenge
      - expect: {hand_sizes: [6, 2, 2]}

  - id: played-wild-is-not-held
    title: Where a held wild counts, the card played and a matching number do not
    clauses: [official.wild-counts]
    given:
      hands:
        - [wild-draw-four, blue-5, blue-1]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 challenge
      - expect: {hand_sizes: [2, 8, 2]}

  - id: held-color-is-still-guilty
    title: Where a held wild counts, a card of the color still does
    clauses: [official.lawful]
    given:
      hands:
        - [wild-draw-four, red-1, blue-1]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-5]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 challenge
      - expect: {hand_sizes: [6, 2, 2]}
