# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: hand-limit:most=2+leaving
scenarios:
  - id: hand-limit-blocked-without-a-leaver
    title: A player who has left neither holds up nor wins a blocked round
    clauses: [hand-limit.blocked]
    given:
      hands: [[blue-5, blue-6], [green-1, green-2], [yellow-3, yellow-4]]
      discard: [red-9]
    steps:
      - do: 1 leave
      - do: 0 draw
      - do: 0 pass
      - do: 2 draw
      - expect: {winner: 2, points: 11}

  - id: hand-limit-leaver-wins-no-tie
    title: A player who has left does not tie with a hand of no points
    clauses: [hand-limit.blocked]
    given:
      hands: [[blue-5, blue-6], [green-1, green-2], [yellow-0, blue-0]]
      discard: [red-9]
    steps:
      - do: 1 leave
      - do: 0 draw
      - do: 0 pass
      - do: 2 draw
      - expect: {winner: 2}
