# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+no-mercy+no-advice
scenarios:
  - id: play-on-out-by-advice
    title: A knockout out of turn ends the round too
    clauses: [play-on.dropped-out]
    given:
      hands:
        - [red-5]
        - [red-1, red-2]
        - [blue-1, blue-1, blue-2, blue-2, blue-3, blue-3, blue-4, blue-4, blue-5, blue-5, blue-6, blue-6, green-1, green-1, green-2, green-2, green-3, green-3, green-4, green-4, green-5, green-5, green-6, green-6]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - do: 2 advise
      - expect: {winner: 0}
