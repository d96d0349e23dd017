# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: early-call
scenarios:
  - id: early-call-saves-the-player
    title: A player who calls before the play cannot be caught
    clauses: [early-call.may-call, early-call.noted, early-call.counts, uno-call.groundless-catch]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2, green-3]
    steps:
      - do: 0 call-uno
      - expect: {turn: 0}
      - do: 0 play red-1
      - reject: 1 catch 0
      - expect: {hand_sizes: [1, 3, 2]}

  - id: early-call-still-needed
    title: A player who calls at no time can be caught
    clauses: [early-call.counts, official.must-call]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2, green-3]
    steps:
      - do: 0 play red-1
      - do: 1 catch 0
      - expect: {hand_sizes: [3, 3, 2]}

  - id: early-call-after-a-draw
    title: A player who has drawn a second card may call before playing it
    clauses: [early-call.may-call, uno-call.groundless-catch]
    given:
      hands: [[blue-2], [red-3, green-4]]
      discard: [red-9]
      draw: [red-1]
    steps:
      - do: 0 draw
      - do: 0 call-uno
      - do: 0 play red-1
      - reject: 1 catch 0
      - expect: {hand_sizes: [1, 2]}

  - id: early-call-two-cards-on-turn
    title: Nobody calls early out of turn, or with three cards or one
    clauses: [early-call.may-call, official.groundless-call]
    given:
      hands: [[red-1, blue-2, blue-3], [red-3], [yellow-5, yellow-6]]
      discard: [red-9]
    steps:
      - reject: 2 call-uno
      - reject: 0 call-uno
      - do: 0 play red-1
      - reject: 1 call-uno
      - expect: {turn: 1}

  - id: early-call-only-once
    title: A second early call is refused, and the first stands
    clauses: [early-call.once]
    given:
      hands: [[red-1, blue-2], [red-3, green-4, green-5], [yellow-5, yellow-6]]
      discard: [red-9]
      draw: [green-1, green-2, green-3]
    steps:
      - do: 0 call-uno
      - reject: 0 call-uno
      - do: 0 play red-1
      - reject: 1 catch 0
      - expect: {hand_sizes: [1, 3, 2]}

  - id: early-call-not-kept
    title: A call is not kept for a later turn
    clauses: [early-call.lapses]
    given:
      hands: [[red-1, red-2], [red-3, red-4, green-5, green-6]]
      discard: [red-9]
      draw: [green-1]
    steps:
      - do: 0 call-uno
      - do: 0 draw
      - do: 0 pass
      - do: 1 play red-3
      - do: 0 play red-1
      - do: 1 play red-4
      - do: 0 play red-2
      - do: 1 catch 0
      - expect: {hand_sizes: [3, 2]}

  - id: early-call-early-and-late
    title: One player's late call leaves another's early call standing
    clauses: [early-call.noted, uno-call.groundless-catch]
    given:
      hands: [[red-1, blue-2], [red-3, green-4]]
      discard: [red-9]
    steps:
      - do: 0 play red-1
      - do: 1 call-uno
      - do: 0 call-uno
      - do: 1 play red-3
      - reject: 0 catch 1
      - expect: {hand_sizes: [1, 1]}

  - id: early-call-catch-stays-open
    title: An early call does not end the chance to catch the player before
    clauses: [early-call.may-call, uno-call.groundless-catch]
    given:
      hands: [[red-1, blue-2], [red-3, green-4]]
      discard: [red-9]
    steps:
      - do: 0 play red-1
      - do: 1 call-uno
      - do: 1 catch 0
      - do: 1 play red-3
      - reject: 0 catch 1
      - expect: {hand_sizes: [3, 1]}
