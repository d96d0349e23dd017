# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: hand-limit:most=2+draw-until-playable
scenarios:
  - id: hand-limit-drawing-stops
    title: Drawing stops at the limit, though no card has fitted
    clauses: [hand-limit.no-more]
    given:
      hands: [[blue-1], [red-1]]
      discard: [red-9]
      draw: [green-1, green-2, red-2]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {hands: {0: [blue-1, green-1]}, turn: 1}
