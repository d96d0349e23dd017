# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-advice+turns
scenarios:
  - id: turns-advice-before-the-color
    title: A move out of turn does not start the first turn while its color is awaited
    clauses: [turns.between-moves]
    given:
      hands:
        - [red-1, blue-1]
        - [red-2, blue-2]
      draw: [wild]
    steps:
      - do: 1 deal
      - do: 1 advise
      - expect: {turn: 0, turns_started: 0}
      - do: 0 choose red
      - expect: {turn: 0, turns_started: 1}
