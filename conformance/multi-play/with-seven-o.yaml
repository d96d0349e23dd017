# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: multi-play+seven-o
scenarios:
  - id: multi-play-two-sevens
    title: Two 7s make one trade
    clauses: [multi-play.buried, multi-play.name-partner, multi-play.seven-on-top]
    given:
      hands:
        - [red-7, blue-7, blue-1]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - reject: 0 play red-7 also=blue-7
      - do: 0 play red-7 also=blue-7 to 2
      - expect: {hands: [[yellow-1, yellow-2, yellow-3], [green-1, green-2], [blue-1]]}

  - id: multi-play-one-seven
    title: A single 7 still makes one trade
    clauses: [multi-play.seven-on-top]
    given:
      hands:
        - [red-7, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-7 to 2
      - expect: {hand_sizes: [3, 2, 2]}

  - id: multi-play-two-zeros
    title: Two 0s pass the hands once
    clauses: [multi-play.buried]
    given:
      hands:
        - [red-0, blue-0, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-0 also=blue-0
      - expect: {hands: [[yellow-1, yellow-2, yellow-3], [blue-1, blue-2], [green-1, green-2]]}

  - id: multi-play-out-with-sevens
    title: A player who goes out with 7s wins, with no trade
    clauses: [multi-play.buried, multi-play.name-partner]
    given:
      hands:
        - [red-7, blue-7]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-7 also=blue-7
      - expect: {winner: 0, points: 9}

  - id: multi-play-out-with-zeros
    title: A player who goes out with 0s wins, and no hand passes
    clauses: [seven-o.last-zero]
    given:
      hands:
        - [red-0, blue-0]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-0 also=blue-0
      - expect: {winner: 0, hand_sizes: [0, 2, 3]}
