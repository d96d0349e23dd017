# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: leaving
scenarios:
  - id: knockout-on-turn
    title: The turn passes on when the player to move leaves
    clauses: [knockout.drop-out, knockout.turn-moves-on, knockout.sits-out, knockout.cards-go-back]
    given:
      hands:
        - [red-1, red-2]
        - [red-3, red-4, red-5]
        - [red-6, red-7, red-8]
      discard: [red-9]
    steps:
      - do: 0 leave
      - expect: {hand_sizes: [0, 3, 3], turn: 1}
      - reject: 0 leave
      - do: 1 play red-3
      - do: 2 play red-6
      - expect: {turn: 1}

  - id: knockout-off-turn
    title: The turn stays when another player leaves
    clauses: [knockout.turn-moves-on, knockout.last-one-left]
    given:
      hands:
        - [red-1, red-2, red-3]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-9]
    steps:
      - do: 1 leave
      - expect: {turn: 0, winner: null}
      - do: 0 play red-1
      - expect: {turn: 2}

  - id: knockout-cards-go-under
    title: The cards of a player who leaves go under the draw pile
    clauses: [knockout.cards-go-back]
    given:
      hands:
        - [blue-1]
        - [blue-3]
        - [red-1]
      discard: [red-9]
      draw: [green-1]
      rest: discard
    steps:
      - do: 2 leave
      - expect: {draw_size: 2}
      - do: 0 draw
      - do: 0 pass
      - do: 1 draw
      - do: 1 play red-1 uno
      - expect: {hands: [[blue-1, green-1], [blue-3], []]}

  - id: knockout-after-a-draw
    title: The next player has not drawn when a player leaves after drawing
    clauses: [knockout.turn-moves-on]
    given:
      hands:
        - [yellow-1, yellow-2]
        - [red-1, red-2, red-3]
        - [yellow-3, yellow-4]
      discard: [red-9]
      draw: [red-4]
    steps:
      - do: 0 draw
      - do: 0 leave
      - reject: 1 pass
      - do: 1 play red-1
      - expect: {turn: 2}

  - id: knockout-while-owing
    title: A penalty lapses when the player who owes it leaves
    clauses: [knockout.penalty-lapses]
    given:
      hands:
        - [red-draw-two, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [red-1, red-2, red-3]
      discard: [red-9]
    steps:
      - do: 0 play red-draw-two
      - do: 1 leave
      - do: 2 play red-1
      - expect: {hand_sizes: [2, 0, 2], turn: 0}

  - id: knockout-bystander-leaves
    title: A penalty and its challenge stand when a third player leaves
    clauses: [knockout.penalty-lapses, knockout.challenge-lapses]
    given:
      hands:
        - [wild-draw-four, blue-1, blue-2]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-9]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 2 leave
      - do: 1 challenge
      - expect: {hand_sizes: [2, 8, 0], turn: 0}

  - id: knockout-debtor-leaves
    title: The next player cannot challenge in place of one who left
    clauses: [knockout.challenge-lapses]
    given:
      hands:
        - [wild-draw-four, red-1, red-2]
        - [yellow-1, yellow-2]
        - [blue-1, blue-2, blue-3]
      discard: [red-9]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 leave
      - reject: 2 challenge
      - do: 2 play blue-1
      - expect: {hand_sizes: [2, 0, 2]}

  - id: knockout-suspect-leaves
    title: A player who has left cannot be challenged, and the cards are still owed
    clauses: [knockout.challenge-lapses]
    given:
      hands:
        - [wild-draw-four, red-1, red-2]
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-9]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 0 leave
      - reject: 1 challenge
      - do: 1 accept
      - expect: {hand_sizes: [0, 6, 2], turn: 2}

  - id: knockout-last-one-left
    title: The last player left wins, with no cards to score
    clauses: [knockout.last-one-left, knockout.cards-go-back]
    given:
      hands:
        - [yellow-1, yellow-2]
        - [yellow-3, yellow-4]
        - [yellow-5, yellow-6]
      discard: [red-9]
    steps:
      - do: 0 leave
      - do: 2 leave
      - expect: {winner: 1, points: 0}
      - reject: 1 leave

  - id: knockout-winner-owes-nothing
    title: The last player left takes no penalty
    clauses: [knockout.winner-owes-nothing]
    given:
      hands:
        - [wild-draw-four, yellow-1, yellow-2]
        - [yellow-3, yellow-4]
      discard: [red-9]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 0 leave
      - reject: 1 challenge
      - expect: {winner: 1, hand_sizes: [0, 2]}

  - id: knockout-last-draw-stands
    title: A last draw card is still taken after somebody has left
    clauses: [knockout.winner-owes-nothing]
    given:
      hands:
        - [red-draw-two]
        - [yellow-1, yellow-2]
        - [green-2]
      discard: [red-9]
      draw: [blue-1, blue-2]
    steps:
      - do: 1 leave
      - do: 0 play red-draw-two
      - expect: {winner: 0, points: 5}

  - id: knockout-deals-next
    title: A player who left is not passed over for the next deal
    clauses: [knockout.sits-out, official.deal-passes]
    given:
      hands:
        - [yellow-1, yellow-2]
        - [red-1]
        - [yellow-3, yellow-4]
      discard: [red-9]
    steps:
      - do: 0 leave
      - do: 1 play red-1
      - reject: 1 deal
      - do: 0 deal
      - expect: {dealer: 0, extra: {knocked_out: [false, false, false]}}
