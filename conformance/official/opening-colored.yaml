# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official:opening=colored
scenarios:
  - id: colored-opening-wild-goes-back
    title: Where the opening card must have a color, a Wild goes back
    clauses: [official.opening-colored]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
      draw: [wild, red-5]
    steps:
      - do: 2 deal
      - expect: {top_not: [wild, wild-draw-four], discard_size: 1}

  - id: colored-opening-skip-acts
    title: Where the opening card must have a color, a Skip stays and takes effect
    clauses: [official.opening-skip]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
      draw: [red-skip, blue-3]
    steps:
      - do: 2 deal
      - expect: {top: red-skip, turn: 1}

  - id: colored-opening-after-two-wilds
    title: Wilds of either kind go back until a colored card shows
    clauses: [official.opening-colored]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
      draw: [wild-draw-four, wild, red-draw-two]
    steps:
      - do: 2 deal
      - expect: {top_not: [wild, wild-draw-four], discard_size: 1}
