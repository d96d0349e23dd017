# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: leaving
scenarios:
  - id: leaving-cards-go-under
    title: The cards of a player who leaves go under the draw pile, and play goes on without them
    clauses: [leaving.gone, leaving.leave, knockout.cards-go-back]
    given:
      hands: [[blue-1, blue-2], [yellow-3, yellow-4], [yellow-5]]
      discard: [red-9]
      draw: [green-1]
      rest: discard
    steps:
      - do: 1 leave
      - expect: {hand_sizes: [2, 0, 1], draw_size: 3, turn: 0}
      - do: 0 draw
      - do: 0 pass
      - expect: {hands: {0: [blue-1, blue-2, green-1]}, turn: 2}

  - id: leaving-last-one-wins
    title: The turn moves on when its player leaves, and the last player left wins
    clauses: [leaving.gone]
    given:
      hands: [[blue-1, blue-2], [yellow-3, yellow-4], [yellow-5]]
      discard: [red-9]
    steps:
      - do: 0 leave
      - reject: 0 leave
      - expect: {turn: 1, winner: null}
      - do: 2 leave
      - expect: {winner: 1}

  - id: leaving-opening-color
    title: A player who leaves on an opening Wild still names its color
    clauses: [leaving.still-answers]
    given:
      hands: [[blue-1, blue-2], [yellow-3, yellow-4], [yellow-5]]
      draw: [wild]
    steps:
      - do: 2 deal
      - do: 0 leave
      - do: 0 choose yellow
      - do: 1 play yellow-3 uno
      - expect: {hand_sizes: [0, 1, 1], turn: 2}
