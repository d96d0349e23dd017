# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./three-in-a-row.yaml+seven-o
scenarios:
  - id: the-draw-comes-before-the-trade
    title: The card taken for a third 7 goes with the hand that is traded
    given:
      hands: [[blue-7, green-7, red-1, red-2], [red-3, red-4]]
      discard: [red-7]
      draw: [yellow-1]
    steps:
      - do: 0 play blue-7 to 1
      - do: 1 play green-7 to 0
      - expect: {hands: [[red-1, red-2], [red-3, red-4, yellow-1]]}
