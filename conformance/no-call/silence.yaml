# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: no-call
scenarios:
  - id: no-call-nobody-is-caught
    title: A player who goes down to one card in silence cannot be caught
    clauses: [no-call.no-catch]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2, green-3]
    steps:
      - do: 0 play red-1
      - reject: 1 catch 0
      - reject: 2 catch 0
      - expect: {hands: {0: [blue-2]}, turn: 1}

  - id: no-call-a-call-does-no-harm
    title: A player may still call with the play
    clauses: [shedding.lay]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2, green-3]
    steps:
      - do: 0 play red-1 uno
      - expect: {hands: {0: [blue-2]}, turn: 1}

  - id: no-call-nothing-to-make-up
    title: There is no missed call to make up for
    clauses: [no-call.no-catch, official.groundless-call]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2, green-3]
    steps:
      - do: 0 play red-1
      - reject: 0 call-uno
      - expect: {hand_sizes: [1, 3, 2]}
