# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: partners+leaving
scenarios:
  - id: knockout-both-opponents-leave
    title: Partners win when both opponents have left
    clauses: [knockout.last-team-left]
    given:
      hands:
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [red-1, red-2, red-3]
        - [yellow-5, yellow-6]
      discard: [red-9]
      turn: 2
    steps:
      - do: 1 leave
      - do: 2 play red-1
      - do: 3 leave
      - expect: {winner: 0}

  - id: knockout-two-opponents-left
    title: Two opponents play on
    clauses: [knockout.last-team-left]
    given:
      hands:
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-5, yellow-6]
        - [yellow-7, yellow-8]
      discard: [red-9]
    steps:
      - do: 2 leave
      - expect: {winner: null}
      - do: 3 leave
      - expect: {winner: null, turn: 0}

  - id: knockout-partner-next-of-three
    title: The round goes on while an opponent is left
    clauses: [knockout.last-team-left]
    given:
      hands:
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-5, yellow-6]
        - [yellow-7, yellow-8]
      discard: [red-9]
    steps:
      - do: 1 leave
      - expect: {winner: null, turn: 0}
      - do: 2 leave
      - expect: {winner: null, turn: 0}

  - id: knockout-last-team-left-counterclockwise
    title: Counterclockwise too, two partners win once both opponents have left
    clauses: [knockout.last-team-left]
    given:
      hands: [[red-1, blue-1], [red-2, blue-2], [red-3, blue-3], [red-4, blue-4]]
      discard: [red-9]
      direction: counterclockwise
    steps:
      - do: 1 leave
      - do: 3 leave
      - expect: {winner: 0}
