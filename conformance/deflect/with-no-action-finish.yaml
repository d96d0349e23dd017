# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect+no-action-finish
scenarios:
  - id: deflect-not-with-the-last
    title: A last card may not deflect where it must be a number
    clauses: [no-action-finish.number-last]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [red-reverse]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - reject: 1 play red-reverse
      - do: 1 accept
      - expect: {hand_sizes: [2, 3, 2]}
