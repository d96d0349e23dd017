# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: official:opening_reverse=left
scenarios:
  - id: opening-reverse-starts-on-the-left
    title: After an opening Reverse the dealer's left starts, counterclockwise
    clauses: [official.opening-reverse-left]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
        - [green-1, green-2]
      draw: [red-reverse]
    steps:
      - do: 3 deal
      - expect: {turn: 0, direction: counterclockwise}

  - id: opening-reverse-on-the-left-then-the-dealer
    title: After the dealer's left, the dealer is next
    clauses: [official.opening-reverse-left]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [red-8, blue-9]
        - [green-1, green-2]
      draw: [red-reverse]
      dealer: 1
    steps:
      - do: 1 deal
      - do: 2 play red-8 uno
      - expect: {turn: 1}

  - id: opening-number-on-the-left-runs-clockwise
    title: Only a Reverse turns the direction at the opening
    clauses: [official.opening-reverse-left]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [blue-8, blue-9]
        - [green-1, green-2]
      draw: [red-5]
    steps:
      - do: 3 deal
      - expect: {turn: 0, direction: clockwise}
