# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: play-on+leaving
scenarios:
  - id: play-on-leaver-has-no-place
    title: A player who leaves takes no place, and the first player out wins
    clauses: [play-on.dropped-out]
    given:
      hands:
        - [red-5]
        - [red-1, red-2]
        - [yellow-3, yellow-4]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - do: 0 play red-5
      - reject: 0 leave
      - do: 2 leave
      - expect: {winner: 0, points: 3, places: [0]}
