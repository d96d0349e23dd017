# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: multi-play:sets=twins
scenarios:
  - id: multi-play-twins
    title: Only identical cards go together
    clauses: [multi-play.together]
    given:
      hands:
        - [red-5, red-5, blue-5, red-6, blue-1]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - reject: 0 play red-5 also=blue-5
      - reject: 0 play red-5 also=red-6
      - do: 0 play red-5 also=red-5
      - expect: {hands: {0: [blue-5, red-6, blue-1]}, turn: 1}
