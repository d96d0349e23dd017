# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official:opening=number,opening_reverse=left
scenarios:
  - id: no-number-left-on-a-reverse-to-the-left
    title: When a number must open but the cards run out on a Reverse, play stays clockwise
    clauses: [official.opening-no-number]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
      draw: [green-skip, red-reverse]
      rest: out
    steps:
      - do: 2 deal
      - expect: {turn: 0, direction: clockwise}
