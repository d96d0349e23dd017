# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: seven-o:swaps=zeros+jump-in
scenarios:
  - id: seven-o-zeros-jump-with-a-seven
    title: Where only 0s swap, a jump with a 7 moves no hand
    clauses: [seven-o.zeros-only, jump-in.jump]
    given:
      hands:
        - [red-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [red-7, yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play red-7
      - do: 2 play red-7
      - expect: {hands: [[yellow-1, yellow-2], [yellow-3, yellow-4], [yellow-6, yellow-8]], turn: 0}
