# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: multi-play+seven-o:swaps=zeros
scenarios:
  - id: multi-play-ordinary-sevens
    title: A set of 7s makes no trade where only a 0 moves hands
    clauses: [multi-play.name-partner]
    given:
      hands:
        - [red-7, blue-7, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-7 also=blue-7
      - expect: {hands: {0: [blue-1, blue-2]}}
