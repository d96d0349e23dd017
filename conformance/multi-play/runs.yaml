# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: multi-play:sets=runs
scenarios:
  - id: multi-play-run-of-three
    title: A run has at least three cards
    clauses: [multi-play.three-to-a-run, multi-play.together]
    given:
      hands:
        - [red-3, red-4, red-5, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - reject: 0 play red-3 also=red-4
      - do: 0 play red-3 also=red-4,red-5
      - expect: {hands: {0: [blue-1, blue-2]}, top: red-5, turn: 1}

  - id: multi-play-run-counts-up
    title: A run counts up in one color without a gap
    clauses: [multi-play.together]
    given:
      hands:
        - [red-3, red-4, red-5, red-6, blue-5, blue-3, blue-1]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - reject: 0 play red-3 also=red-4,blue-5
      - reject: 0 play red-3 also=red-4,red-6
      - reject: 0 play red-5 also=red-4,red-3
      - reject: 0 play red-3 also=blue-3
      - do: 0 play red-3 also=red-4,red-5,red-6
      - expect: {hand_sizes: [3, 2, 3], top: red-6}

  - id: multi-play-one-card-is-no-run
    title: A single card may still be played
    clauses: [multi-play.three-to-a-run]
    given:
      hands:
        - [red-3, red-4, red-5]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-3
      - expect: {hand_sizes: [2, 2, 3]}
