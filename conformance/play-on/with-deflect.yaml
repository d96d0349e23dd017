# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+deflect
scenarios:
  - id: play-on-deflected-past
    title: Cards sent back to a player who is out go to the next one still in
    clauses: [play-on.sits-out]
    given:
      hands:
        - [red-draw-two]
        - [red-reverse, green-1, green-2]
        - [yellow-1, yellow-2]
        - [blue-1, blue-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 play red-reverse
      - do: 3 accept
      - expect: {hand_sizes: [0, 2, 2, 4], turn: 2}
