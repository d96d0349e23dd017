# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect+leaving
scenarios:
  - id: leaving-deflected-past
    title: A penalty that is sent back passes over a player who has left
    clauses: [leaving.gone, knockout.cards-go-back]
    given:
      hands: [[red-draw-two, blue-1, blue-2], [red-reverse, green-3, green-4], [yellow-5]]
      discard: [red-9]
    steps:
      - do: 0 play red-draw-two
      - do: 0 leave
      - do: 1 play red-reverse
      - do: 2 accept
      - expect: {hand_sizes: [0, 2, 3], turn: 1}
