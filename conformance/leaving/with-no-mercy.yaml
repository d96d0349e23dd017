# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-mercy+leaving
scenarios:
  - id: leaving-not-set-aside
    title: In No Mercy too the cards go under the draw pile
    clauses: [leaving.not-set-aside]
    given:
      hands: [[blue-1, blue-2], [yellow-3, yellow-4], [yellow-5]]
      discard: [red-9]
      draw: [red-1]
      rest: discard
    steps:
      - do: 1 leave
      - expect: {hand_sizes: [2, 0, 1], draw_size: 3}
      - do: 0 draw
      - do: 0 play red-1
      - expect: {hands: {0: [blue-1, blue-2]}, turn: 2}
