# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: multi-play+instant-penalty
scenarios:
  - id: multi-play-instant-penalty
    title: A set that leaves one card without the call costs the penalty at once
    clauses: [multi-play.together]
    given:
      hands:
        - [red-5, blue-5, blue-1]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5 also=blue-5
      - expect: {hand_sizes: [3, 2, 3]}
