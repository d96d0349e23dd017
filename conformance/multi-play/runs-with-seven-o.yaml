# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: multi-play:sets=runs+seven-o
scenarios:
  - id: multi-play-run-to-seven
    title: A run that ends with a 7 makes a trade
    clauses: [multi-play.name-partner, multi-play.seven-on-top]
    given:
      hands:
        - [red-5, red-6, red-7, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - reject: 0 play red-5 also=red-6,red-7
      - do: 0 play red-5 also=red-6,red-7 to 2
      - expect: {hands: {2: [blue-1, blue-2]}}

  - id: multi-play-run-from-seven
    title: A run that starts with a 7 makes no trade
    clauses: [multi-play.buried]
    given:
      hands:
        - [red-7, red-8, red-9, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-7 also=red-8,red-9
      - expect: {hands: {0: [blue-1, blue-2]}}

  - id: multi-play-run-from-zero
    title: A run that starts with a 0 passes no hands
    clauses: [multi-play.buried]
    given:
      hands:
        - [red-0, red-1, red-2, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-0 also=red-1,red-2
      - expect: {hands: {0: [blue-1, blue-2]}}
