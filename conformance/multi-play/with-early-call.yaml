# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: multi-play+early-call
scenarios:
  - id: multi-play-call-with-the-set
    title: A player with three cards calls with the set, and not ahead of it
    clauses: [multi-play.together, uno-call.groundless-call, uno-call.groundless-catch]
    given:
      hands:
        - [red-5, blue-5, blue-1]
        - [green-1, green-2]
        - [yellow-1, yellow-2, yellow-3]
      discard: [red-9]
      draw: [yellow-9]
    steps:
      - reject: 0 call-uno
      - do: 0 play red-5 also=blue-5 uno
      - reject: 1 catch 0
      - expect: {hand_sizes: [1, 2, 3]}
