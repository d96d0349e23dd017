# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-mercy+seven-o:swaps=sevens
scenarios:
  - id: no-mercy-plain-zero-exposes-nobody
    title: Where only 7s swap, a 0 does not lay a player with one card open to a catch
    clauses: [seven-o.sevens-only, uno-call.groundless-catch]
    given:
      hands:
        - [red-0, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-6]
      discard: [red-5]
    steps:
      - do: 0 play red-0
      - reject: 1 catch 2
      - expect: {hand_sizes: [2, 2, 1]}
