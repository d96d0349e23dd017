# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./doubling.yaml
scenarios:
  - id: two-four-eight
    title: Three Draw Twos cost two, four and then eight cards
    given:
      hands: [[red-draw-two, red-1, red-2], [blue-draw-two, red-3, red-4], [green-draw-two, red-5, red-6]]
      discard: [red-9]
    steps:
      - do: 0 play red-draw-two
      - expect: {owed: 2}
      - do: 1 play blue-draw-two
      - expect: {owed: 4}
      - do: 2 play green-draw-two
      - do: 0 accept
      - expect: {hand_sizes: [10, 2, 2], turn: 1}

  - id: a-paid-penalty-is-not-doubled
    title: A Draw Two on one that has been accepted costs two cards
    given:
      hands: [[red-draw-two, blue-draw-two, red-1, red-2], [green-3, green-4]]
      discard: [red-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - do: 0 play blue-draw-two
      - do: 1 accept
      - expect: {hand_sizes: [2, 6]}

  - id: no-more-than-the-deck
    title: The seventh Draw Two makes 108 cards, not 128
    given:
      hands:
        - [red-draw-two, blue-draw-two, green-draw-two, yellow-draw-two, red-1, red-2]
        - [red-draw-two, blue-draw-two, green-draw-two, red-3, red-4]
      discard: [red-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-draw-two
      - do: 0 play blue-draw-two
      - do: 1 play blue-draw-two
      - do: 0 play green-draw-two
      - do: 1 play green-draw-two
      - expect: {owed: 64}
      - do: 0 play yellow-draw-two
      - expect: {owed: 108}
      - do: 1 accept
      - expect: {hand_sizes: [2, 105]}  # all but the other hand and the top card
