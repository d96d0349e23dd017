# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: deflect+forced-play
scenarios:
  - id: deflect-is-a-choice
    title: A player who could deflect may accept instead
    clauses: [forced-play.may-accept]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [red-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect: {hand_sizes: [2, 5, 2]}
