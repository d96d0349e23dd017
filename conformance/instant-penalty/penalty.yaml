# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: instant-penalty
scenarios:
  - id: instant-penalty-two-cards
    title: A silent play down to one card costs two cards, and no catch adds to them
    clauses: [instant-penalty.at-once, uno-call.groundless-catch]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2, green-3]
    steps:
      - do: 0 play red-1
      - expect: {hands: {0: [blue-2, green-1, green-2]}, turn: 1}
      - reject: 1 catch 0

  - id: instant-penalty-called
    title: A play with the call costs nothing
    clauses: [instant-penalty.at-once]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2, green-3]
    steps:
      - do: 0 play red-1 uno
      - expect: {hands: {0: [blue-2]}, turn: 1}

  - id: instant-penalty-other-sizes
    title: A play down to two cards, or to none, needs no call
    clauses: [instant-penalty.at-once]
    given:
      hands: [[red-1, blue-2, blue-3], [red-3]]
      discard: [red-9]
    steps:
      - do: 0 play red-1
      - do: 1 play red-3
      - expect: {hand_sizes: [2, 0], winner: 1}

  - id: instant-penalty-with-a-draw-two
    title: The penalty comes besides the cards that a Draw Two gives
    clauses: [instant-penalty.at-once]
    given:
      hands: [[red-draw-two, blue-2], [red-3, green-4], [yellow-5, yellow-6]]
      discard: [red-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect: {hand_sizes: [3, 4, 2], turn: 2}

  - id: instant-penalty-not-guilty
    title: Penalty cards do not make a Wild Draw Four unlawful
    clauses: [instant-penalty.at-once, official.guilt-is-fixed]
    given:
      hands: [[wild-draw-four, blue-2], [red-3, green-4], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [red-1, red-2]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 challenge
      - expect: {hand_sizes: [3, 8, 2], turn: 2}
