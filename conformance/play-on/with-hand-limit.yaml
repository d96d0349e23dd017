# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+hand-limit:most=2
scenarios:
  - id: play-on-blocked-after-places
    title: The first player out wins a round that full hands block
    clauses: [play-on.blocked]
    given:
      hands:
        - [red-5]
        - [red-1]
        - [green-3, green-2]
        - [yellow-3, yellow-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - do: 1 play red-1
      - do: 2 draw
      - do: 2 pass
      - do: 3 draw
      - expect: {winner: 0, points: 10}

  - id: play-on-blocked-before-places
    title: The fewest points win a blocked round if nobody has gone out
    clauses: [play-on.blocked]
    given:
      hands:
        - [yellow-3, yellow-4]
        - [green-1, green-2]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 draw
      - do: 0 pass
      - do: 1 draw
      - expect: {winner: 1}
