# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ../../examples/breather/breather.yaml
scenarios:
  - id: turns-question-at-the-end
    title: The next turn waits for a question that is asked as a turn ends
    clauses: [turns.end]
    given:
      hands:
        - [red-skip, blue-skip, blue-1, blue-2, green-7, green-8]
        - [blue-3, yellow-1]
      discard: [red-9]
    steps:
      - do: 0 play red-skip
      - do: 0 play blue-skip
      - do: 0 play blue-1
      - expect: {turn: 0, turns_started: 2, turns_taken: [3, 0]}
      - do: 0 discard blue-2
      - expect: {turn: 1, turns_started: 3, turns_taken: [3, 0]}
