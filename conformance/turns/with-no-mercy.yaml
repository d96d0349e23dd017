# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-mercy+no-advice+turns
scenarios:
  - id: turns-knocked-out-between-moves
    title: A penalty that knocks out the player to move starts the next turn
    clauses: [turns.between-moves]
    given:
      hands:
        - [red-1, red-2, red-3, red-4, red-5, red-6, red-7, blue-1, blue-2, blue-3, blue-4, blue-5,
           blue-6, blue-7, green-1, green-2, green-3, green-4, green-5, green-6, green-7, green-8]
        - [yellow-1, yellow-2]
        - [red-8, yellow-3, yellow-4]
      discard: [red-9]
      turn: 2
    steps:
      - do: 2 play red-8
      - do: 1 advise
      - expect: {turn: 0, turns_started: 1, turns_taken: [0, 0, 1]}
      - do: 0 advise
      - expect: {turn: 1, turns_started: 2, turns_taken: [1, 0, 1]}
