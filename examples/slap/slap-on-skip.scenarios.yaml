# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./slap.yaml:slap_card=skip
scenarios:
  - id: a-skip-starts-the-race
    title: The chosen card starts the race in place of the 6, and keeps its own effect
    given: {hands: [[red-6, blue-1, blue-2], [red-skip, green-4, green-5]], discard: [red-9]}
    steps:
      - do: 0 play red-6
      - do: 1 play red-skip
      - do: 1 slap
      - expect: {hand_sizes: [4, 2], turn: 1}
