# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: jump-in+turns
scenarios:
  - id: turns-jump
    title: A jump is a turn, and the turn that it cuts off is not taken
    clauses: [turns.by-a-play]
    given:
      hands:
        - [red-4, blue-1, blue-2]
        - [red-1, yellow-1, yellow-2]
        - [yellow-3, yellow-4, red-4]
      discard: [red-9]
      draw: [green-1, green-2, green-3, green-4]
    steps:
      - do: 0 play red-4
      - do: 2 play red-4
      - expect: {turn: 0, turns_started: 3, turns_taken: [1, 0, 1]}
