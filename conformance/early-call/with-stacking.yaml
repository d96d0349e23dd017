# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: early-call+stacking
scenarios:
  - id: early-call-before-an-answer
    title: A player who owes cards may call before answering
    clauses: [early-call.may-call, uno-call.groundless-catch]
    given:
      hands: [[red-draw-two, blue-2, blue-3], [green-draw-two, green-4], [yellow-5, yellow-6]]
      discard: [red-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 call-uno
      - do: 1 play green-draw-two
      - reject: 0 catch 1
      - do: 2 accept
      - expect: {hand_sizes: [2, 1, 6]}
