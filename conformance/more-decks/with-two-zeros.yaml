# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: more-decks+two-zeros
scenarios:
  - id: more-decks-each-with-two-zeros
    title: Each of the decks has two 0s in a color
    note: Two hands of three and the opening card leave 2 * 112 - 7.
    clauses: [more-decks.together, two-zeros.zeros]
    given:
      hands:
        - [red-0, red-0, blue-2]
        - [red-0, red-0, green-4]
      draw: [red-5]
    steps:
      - do: 1 deal
      - expect: {top: red-5, draw_size: 217}
