# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: flip+no-action-finish:barred=draw-cards
scenarios:
  - id: flip-barred-draw-color
    title: Where draw cards are barred, a Wild Draw Color cannot be the last card
    clauses: [flip.color-not-last]
    given:
      hands:
        - [red-3/wild-draw-color]
        - [yellow-1/pink-skip-everyone, yellow-2/teal-1]
        - [yellow-3/pink-draw-five, yellow-4/pink-draw-five]
      discard: [red-9/purple-5]
      extra: {side: dark}
    steps:
      - reject: 0 play red-3/wild-draw-color pink
      - expect: {hand_sizes: [1, 2, 2], turn: 0}

  - id: flip-barred-draws-on-a-number
    title: Where draw cards are barred, a number can be the last card
    clauses: [flip.color-not-last]
    given:
      hands:
        - [red-2/orange-reverse]
        - [yellow-1/pink-skip-everyone, yellow-2/teal-1]
        - [yellow-3/pink-draw-five, yellow-4/pink-draw-five]
      discard: [red-9/purple-5]
    steps:
      - do: 0 play red-2/orange-reverse
      - expect: {winner: 0}

  - id: flip-barred-draw-one
    title: Where draw cards are barred, a Draw One cannot be the last card
    clauses: [no-action-finish.no-draw-card-last, no-action-finish.draw-cards]
    given:
      hands:
        - [red-draw-one/pink-3]
        - [yellow-1/pink-skip-everyone, yellow-2/teal-1]
        - [yellow-3/pink-draw-five, yellow-4/pink-draw-five]
      discard: [red-9/purple-5]
    steps:
      - reject: 0 play red-draw-one/pink-3
      - expect: {hand_sizes: [1, 2, 2], turn: 0}
