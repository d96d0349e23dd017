# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-mercy+no-wild-on-wild
scenarios:
  - id: no-wild-on-wild-no-mercy-stack
    title: A wild draw card cannot be answered with a higher one
    clauses: [no-wild-on-wild.not-on-a-wild]
    given:
      hands: [[wild-draw-six, green-1, green-2], [wild-draw-ten, yellow-3, yellow-4], [blue-5, blue-6]]
      discard: [red-9]
    steps:
      - do: 0 play wild-draw-six blue
      - reject: 1 play wild-draw-ten green
      - do: 1 accept
      - expect: {hand_sizes: [2, 9, 2], turn: 2}
