# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+seven-o
scenarios:
  - id: play-on-last-zero
    title: A last 0 passes the hands of those who are still in
    clauses: [play-on.last-zero, play-on.next-place]
    given:
      hands:
        - [red-0]
        - [green-1, green-2]
        - [yellow-1, yellow-2]
        - [blue-1, blue-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-0
      - expect: {hands: [[], [blue-1, blue-2], [green-1, green-2], [yellow-1, yellow-2]], turn: 1}

  - id: play-on-sevens
    title: A last 7 makes no trade, and nobody trades with a player who is out
    clauses: [play-on.sits-out, seven-o.last-seven]
    given:
      hands:
        - [red-7]
        - [blue-7, green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-7
      - reject: 1 play blue-7 to 0
      - do: 1 play blue-7 to 2
      - expect: {hand_sizes: [0, 3, 2], turn: 2}
