# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect+seven-o
scenarios:
  - id: deflect-no-trade-while-owing
    title: A 7 or a 0 answers no deflected penalty, and a later 0 follows the new direction
    clauses: [deflect.answer]
    given:
      hands:
        - [red-draw-two, red-7, red-0]
        - [red-reverse, green-1, green-2]
        - [blue-0, red-3, yellow-1, yellow-2]
      discard: [red-9]
      draw: [green-4, green-5, blue-3, green-6]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - reject: 0 play red-7 to 1
      - reject: 0 play red-0
      - do: 0 accept
      - do: 2 play red-3
      - do: 1 draw
      - do: 1 play blue-3
      - do: 0 draw
      - do: 0 pass
      - do: 2 play blue-0
      - expect: {hand_sizes: [2, 2, 5], hands: {0: [green-1, green-2], 1: [yellow-1, yellow-2]}}
