# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: multi-play
scenarios:
  - id: multi-play-three-fives
    title: Three 5s go down in one move, and the last sets the color
    clauses: [multi-play.together, multi-play.last-on-top]
    given:
      hands:
        - [red-5, blue-5, green-5, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5 also=blue-5,green-5
      - expect: {hands: {0: [blue-1, blue-2]}, top: green-5, color: green, turn: 1}

  - id: multi-play-first-must-fit
    title: The first card of a set must fit, and the others must share its number
    clauses: [multi-play.together]
    given:
      hands:
        - [red-5, blue-5, red-6, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - reject: 0 play blue-5 also=red-5
      - reject: 0 play red-5 also=red-6
      - reject: 0 play red-5 also=red-5
      - reject: 0 play red-5 also=green-5
      - do: 0 play red-5 also=blue-5
      - expect: {hand_sizes: [3, 2, 3], top: blue-5}

  - id: multi-play-symbols-go-singly
    title: Symbols make no set, with each other or with a 0
    clauses: [multi-play.together]
    given:
      hands:
        - [red-skip, blue-skip, red-0, blue-0, blue-1]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - reject: 0 play red-skip also=blue-skip
      - reject: 0 play red-skip also=red-0
      - reject: 0 play red-0 also=red-skip
      - do: 0 play red-0 also=blue-0
      - expect: {hand_sizes: [3, 2, 3]}

  - id: multi-play-single-wild
    title: A single wild still sets the color that is named
    clauses: [multi-play.last-on-top]
    given:
      hands:
        - [wild, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play wild green
      - expect: {color: green}

  - id: multi-play-goes-out
    title: A player goes out with a set
    clauses: [multi-play.together]
    given:
      hands:
        - [red-5, blue-5]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5 also=blue-5
      - expect: {winner: 0, points: 9}

  - id: multi-play-needs-the-call
    title: A set that leaves one card needs the call
    clauses: [multi-play.together]
    given:
      hands:
        - [red-5, blue-5, blue-1]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5 also=blue-5
      - do: 2 catch 0
      - expect: {hand_sizes: [3, 2, 3]}

  - id: multi-play-drawn-alone
    title: A drawn card takes no other with it
    clauses: [multi-play.drawn-alone]
    given:
      hands:
        - [blue-5, blue-1, blue-2]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [red-5]
    steps:
      - do: 0 draw
      - reject: 0 play red-5 also=blue-5
      - do: 0 play red-5
      - expect: {hand_sizes: [3, 2, 3]}
