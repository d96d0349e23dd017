# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-wild-on-wild+forced-play
scenarios:
  - id: no-wild-on-wild-not-forced
    title: A barred wild does not keep its holder from drawing
    clauses: [no-wild-on-wild.not-on-a-wild]
    given:
      hands: [[wild, green-1], [blue-3, blue-4]]
      discard: [wild]
      color: blue
      draw: [red-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {hands: {0: [wild, green-1, red-1]}, turn: 1}
