# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./breather.yaml
scenarios:
  - id: breather-third-turn
    title: The discard comes after the third turn, and moving again counts as a turn
    clauses: [breather.shed-one]
    given:
      hands:
        - [red-skip, blue-skip, blue-1, blue-2, green-7, green-8]
        - [blue-3, yellow-1]
      discard: [red-9]
    steps:
      - do: 0 play red-skip
      - do: 0 play blue-skip
      - reject: 0 discard green-7
      - do: 0 play blue-1
      - do: 0 discard blue-2
      - expect: {hand_sizes: [2, 2], turn: 1}
      - do: 1 play blue-3
      - do: 0 draw
      - do: 0 pass
      - reject: 0 discard green-7
