# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+jump-in
scenarios:
  - id: play-on-out-by-a-jump
    title: A player goes out by jumping in on a last card, and play goes on from there
    clauses: [play-on.next-place]
    given:
      hands:
        - [red-5]
        - [green-1, green-2]
        - [red-5]
        - [yellow-1, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - do: 2 play red-5
      - expect: {winner: null, turn: 3, places: [0, 2]}
