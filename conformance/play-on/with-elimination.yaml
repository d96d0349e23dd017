# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+elimination
scenarios:
  - id: play-on-only-the-last-adds
    title: Only the player who is left adds points
    clauses: [play-on.one-left]
    given:
      hands:
        - [red-5]
        - [red-1]
        - [yellow-3, yellow-4]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - do: 1 play red-1
      - expect: {scores: [0, 0, 7]}
