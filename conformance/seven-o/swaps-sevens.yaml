# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: seven-o:swaps=sevens
scenarios:
  - id: seven-o-sevens-zero-is-plain
    title: Where only 7s swap, a 0 moves no hand
    clauses: [seven-o.sevens-only]
    given:
      hands:
        - [red-0, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play red-0
      - expect: {hands: [[yellow-1, yellow-2], [yellow-3, yellow-4], [yellow-6, yellow-8]], turn: 1}

  - id: seven-o-sevens-seven-trades
    title: Where only 7s swap, a 7 trades hands
    clauses: [seven-o.seven]
    given:
      hands:
        - [red-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play red-7 target=2
      - expect: {hands: [[yellow-6, yellow-8], [yellow-3, yellow-4], [yellow-1, yellow-2]], turn: 1}
