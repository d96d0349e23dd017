# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: seven-o:swaps=zeros
scenarios:
  - id: seven-o-zeros-seven-is-plain
    title: Where only 0s swap, a 7 names nobody and moves no hand
    clauses: [seven-o.zeros-only]
    given:
      hands:
        - [red-7, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play red-7
      - expect: {hands: [[yellow-1, yellow-2], [yellow-3, yellow-4], [yellow-6, yellow-8]], turn: 1}

  - id: seven-o-zeros-zero-passes
    title: Where only 0s swap, a 0 passes every hand on
    clauses: [seven-o.zero]
    given:
      hands:
        - [red-0, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6, yellow-8]
      discard: [red-5]
    steps:
      - do: 0 play red-0
      - expect: {hands: [[yellow-6, yellow-8], [yellow-1, yellow-2], [yellow-3, yellow-4]], turn: 1}
