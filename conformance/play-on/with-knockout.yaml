# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+knockout
scenarios:
  - id: play-on-loser-owes
    title: The player who is left takes a final penalty where there are knockouts
    clauses: [knockout.winner-owes-nothing]
    given:
      hands:
        - [red-5]
        - [red-draw-two]
        - [yellow-3, yellow-4]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - do: 1 play red-draw-two
      - expect: {winner: 0, hand_sizes: [0, 0, 4]}
