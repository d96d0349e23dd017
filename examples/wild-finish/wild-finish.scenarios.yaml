# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./wild-finish.yaml
scenarios:
  - id: a-last-wild-scores-double
    title: A last Wild doubles the points and the score
    given: {hands: [[wild], [green-4], [yellow-skip]], discard: [red-9], scores: [10, 0, 0]}
    steps:
      - do: 0 play wild blue
      - expect: {points: 48, scores: [58, 0, 0]}  # (4 + 20) * 2

  - id: the-four-cards-double-too
    title: The cards taken for a last Wild Draw Four are doubled with the rest
    given:
      hands: [[wild-draw-four], [green-4]]
      discard: [red-9]
      draw: [blue-1, blue-2, blue-3, blue-5]
    steps:
      - do: 0 play wild-draw-four blue
      - expect: {points: 30}  # (4 + 1 + 2 + 3 + 5) * 2

  - id: a-number-on-a-wild-scores-once
    title: A last number card scores as usual, even on a wild
    given: {hands: [[red-5], [green-4]], discard: [wild], color: red}
    steps:
      - do: 0 play red-5
      - expect: {points: 4}
