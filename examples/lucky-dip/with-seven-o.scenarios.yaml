# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./lucky-dip.yaml+seven-o
scenarios:
  - id: a-seven-only-trades
    title: The player named for a 7 trades hands, and loses no card besides
    given: {hands: [[red-7, blue-1, blue-2], [green-4, green-5]], discard: [red-9]}
    steps:
      - do: 0 play red-7 to 1
      - expect: {hands: [[green-4, green-5], [blue-1, blue-2]]}
