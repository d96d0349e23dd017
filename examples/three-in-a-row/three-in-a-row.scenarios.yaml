# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./three-in-a-row.yaml
scenarios:
  - id: the-third-and-fourth-five
    title: The first 5 on the pile counts, and the third and fourth feed the others
    given:
      hands: [[blue-5, red-1, red-2], [green-5, red-3, red-4], [yellow-5, red-6, red-7]]
      discard: [red-5]
    steps:
      - do: 0 play blue-5
      - expect: {hand_sizes: [2, 3, 3]}
      - do: 1 play green-5
      - expect: {hand_sizes: [3, 2, 4], turn: 2}
      - do: 2 play yellow-5
      - expect: {hand_sizes: [4, 3, 3]}

  - id: another-number-starts-a-row
    title: A 6 breaks a row of 5s and starts its own, which a draw does not break
    given:
      hands: [[blue-5, green-6, red-6, red-1, red-2], [blue-6, red-3, red-4]]
      discard: [red-5]
      draw: [yellow-1, yellow-2]
    steps:
      - do: 0 play blue-5
      - do: 1 play blue-6
      - do: 0 play green-6
      - expect: {hand_sizes: [3, 2]}
      - do: 1 draw
      - do: 1 pass
      - do: 0 play red-6
      - expect: {hand_sizes: [2, 4]}

  - id: symbols-make-no-row
    title: Three Skips in a row give no cards
    given: {hands: [[blue-skip, green-skip, red-1, red-2], [red-3, red-4]], discard: [red-skip]}
    steps:
      - do: 0 play blue-skip
      - do: 0 play green-skip
      - expect: {hand_sizes: [2, 2]}
