# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: hand-limit:most=2
scenarios:
  - id: hand-limit-over-the-limit
    title: A hand above the limit keeps its cards, and takes none
    clauses: [hand-limit.no-more]
    given:
      hands: [[red-draw-two, blue-1, blue-2], [green-1, green-2, green-3], [yellow-5]]
      discard: [red-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect: {hand_sizes: [2, 3, 1], turn: 2}

  - id: hand-limit-caught
    title: A missed call costs only the cards that fit
    clauses: [hand-limit.no-more]
    given:
      hands: [[red-1, blue-1], [red-2, green-2]]
      discard: [red-9]
    steps:
      - do: 0 play red-1
      - do: 1 catch 0
      - expect: {hand_sizes: [2, 2]}

  - id: hand-limit-blocked
    title: When no full hand plays, the fewest points win
    clauses: [hand-limit.blocked, hand-limit.stalls]
    given:
      hands: [[blue-5, blue-6], [green-1, green-2], [yellow-3, yellow-4]]
      discard: [red-9]
    steps:
      - do: 0 draw
      - do: 0 pass
      - do: 1 draw
      - do: 1 pass
      - do: 2 draw
      - expect: {winner: 1, points: 18}

  - id: hand-limit-tie
    title: A tie goes to the first player from the dealer's left
    clauses: [hand-limit.blocked]
    given:
      hands: [[blue-1, blue-2], [green-1, green-2], [yellow-1, yellow-2]]
      discard: [red-9]
      dealer: 0
    steps:
      - do: 0 draw
      - do: 0 pass
      - do: 1 draw
      - do: 1 pass
      - do: 2 draw
      - expect: {winner: 1}

  - id: hand-limit-filling-up
    title: A draw that fills the hand does not block the round
    clauses: [hand-limit.blocked]
    given:
      hands: [[blue-5, blue-6], [green-1]]
      discard: [red-9]
      draw: [red-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - do: 1 draw
      - do: 1 play red-1 uno
      - expect: {winner: null, top: red-1}

  - id: hand-limit-a-play-between
    title: A play starts the count again
    clauses: [hand-limit.moving-again, hand-limit.blocked]
    given:
      hands: [[blue-5, blue-6], [red-skip, green-1, green-2]]
      discard: [red-9]
    steps:
      - do: 0 draw
      - do: 0 pass
      - do: 1 play red-skip
      - do: 1 draw
      - do: 1 pass
      - do: 0 draw
      - expect: {winner: 1}
