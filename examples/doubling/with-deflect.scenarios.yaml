# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./doubling.yaml+deflect
scenarios:
  - id: a-reverse-doubles-nothing
    title: A Reverse is no draw card, so it sends the penalty back as it is
    given:
      hands: [[red-draw-two, red-1, red-2], [red-reverse, red-3, red-4], [green-5, green-6]]
      discard: [red-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - do: 0 accept
      - expect: {hand_sizes: [4, 2, 2]}
