# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+seven-o:swaps=sevens
scenarios:
  - id: play-on-ordinary-zero
    title: A last 0 passes no hands where only a 7 moves them
    clauses: [seven-o.sevens-only]
    given:
      hands:
        - [red-0]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-0
      - expect: {hand_sizes: [0, 2, 3], turn: 1}
