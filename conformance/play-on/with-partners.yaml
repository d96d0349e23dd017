# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+partners
scenarios:
  - id: play-on-partners
    title: The team of the first player out scores, whoever goes out later
    clauses: [play-on.one-left, partners.shared-score]
    given:
      hands:
        - [red-5]
        - [red-1]
        - [red-2]
        - [yellow-3, yellow-4]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - do: 1 play red-1
      - do: 2 play red-2
      - expect: {winner: 0, scores: [7, 0, 7, 0]}
