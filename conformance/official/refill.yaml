# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
# The empty draw pile. Where one seat holds most of the deck, the discards are few enough that no shuffle can
# change the result.
unospec: 1
rules: official
scenarios:
  - id: last-card-of-the-draw-pile
    title: The last card of the draw pile is drawn like any other
    clauses: [table.top-card]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect:
          hands:
            0: [blue-1, blue-2, yellow-1]
          top: red-5
          turn: 1

  - id: refill-for-a-draw
    title: When the draw pile is empty, a player draws from the shuffled discards
    clauses: [table.refill]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-6, blue-8]
        - [blue-9, green-1, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5, red-6,
           red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse,
           red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4,
           yellow-4, yellow-5, yellow-5, yellow-6, yellow-7, yellow-7, yellow-8, yellow-9, yellow-9,
           yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two, yellow-draw-two,
           green-0, green-1, green-2, green-2, green-3, green-3, green-4, green-4, green-5, green-5, green-6,
           green-6, green-7, green-7, green-8, green-9, green-skip, green-skip, green-reverse, green-reverse,
           green-draw-two, green-draw-two, blue-0, blue-1, blue-2, blue-3, blue-4, blue-5, blue-5, blue-6,
           blue-7, blue-7, blue-8, blue-9, blue-skip, blue-skip, blue-reverse, blue-reverse, blue-draw-two,
           blue-draw-two, wild, wild, wild, wild, wild-draw-four, wild-draw-four, wild-draw-four,
           wild-draw-four]
      discard: [red-5, green-8, green-9, blue-3, blue-4, yellow-6, yellow-8]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 draw
      - do: 1 pass
      - expect: {hand_sizes: {1: 3}, turn: 2}

  - id: refill-keeps-the-top-card
    title: The top card and its color stay when the discards are shuffled
    clauses: [table.refill]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect: {hand_sizes: {1: 4}, top: red-draw-two, color: red}

  - id: refill-during-a-draw-two
    title: A Draw Two is paid in full when the draw pile runs out after one card
    clauses: [table.refill, table.one-by-one]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect: {hand_sizes: [2, 4, 2], turn: 2}

  - id: refill-during-a-draw-four-after-1
    title: A Wild Draw Four is paid in full when the draw pile runs out after 1 of the cards
    clauses: [table.refill]
    given:
      hands:
        - [wild-draw-four, green-1, green-2]
        - [green-3, green-4]
        - [green-6, green-8]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - expect: {hand_sizes: [2, 6, 2], turn: 2}

  - id: refill-during-a-draw-four-after-2
    title: A Wild Draw Four is paid in full when the draw pile runs out after 2 of the cards
    clauses: [table.refill]
    given:
      hands:
        - [wild-draw-four, green-1, green-2]
        - [green-3, green-4]
        - [green-6, green-8]
      discard: [red-5]
      draw: [yellow-1, yellow-2]
      rest: discard
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - expect: {hand_sizes: [2, 6, 2], turn: 2}

  - id: refill-during-a-draw-four-after-3
    title: A Wild Draw Four is paid in full when the draw pile runs out after 3 of the cards
    clauses: [table.refill]
    given:
      hands:
        - [wild-draw-four, green-1, green-2]
        - [green-3, green-4]
        - [green-6, green-8]
      discard: [red-5]
      draw: [yellow-1, yellow-2, yellow-3]
      rest: discard
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - expect: {hand_sizes: [2, 6, 2], turn: 2}

  - id: refill-keeps-the-named-color
    title: The color named for the wild on top stays when the discards are shuffled
    clauses: [table.refill]
    given:
      hands:
        - [wild-draw-four, green-1, green-2]
        - [green-4, green-6]
        - [red-3, blue-3, green-8]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - expect: {hand_sizes: {1: 6}, top: wild-draw-four, color: blue}
      - reject: 2 play red-3
      - do: 2 play blue-3
      - expect: {top: blue-3}

  - id: penalty-empties-the-pile-exactly
    title: After a penalty takes exactly the last cards, the next draw comes from the discards
    clauses: [table.refill]
    given:
      hands:
        - [red-draw-two, blue-3, blue-4, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-6,
           red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse,
           red-draw-two, yellow-0, yellow-1, yellow-2, yellow-3, yellow-3, yellow-4, yellow-4, yellow-5,
           yellow-5, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9, yellow-9,
           yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two, yellow-draw-two,
           green-0, green-1, green-1, green-2, green-2, green-3, green-3, green-4, green-4, green-5, green-5,
           green-6, green-6, green-7, green-7, green-8, green-8, green-9, green-9, green-skip, green-skip,
           green-reverse, green-reverse, green-draw-two, green-draw-two, blue-0, blue-1, blue-2, blue-3,
           blue-4, blue-5, blue-5, blue-6, blue-7, blue-7, blue-8, blue-9, blue-9, blue-skip, blue-skip,
           blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild, wild, wild-draw-four,
           wild-draw-four, wild-draw-four, wild-draw-four]
        - [blue-6, blue-8]
        - [blue-1, blue-2]
      discard: [red-5, red-5]
      draw: [yellow-1, yellow-2]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect:
          hands:
            1: [blue-6, blue-8, yellow-1, yellow-2]
      - do: 2 draw
      - do: 2 play red-5
      - expect:
          hands:
            2: [blue-1, blue-2]
          turn: 0

  - id: penalty-from-an-emptied-pile
    title: A Draw Two is paid in full when the last card has just been drawn
    clauses: [table.refill]
    given:
      hands:
        - [blue-1, blue-2]
        - [red-draw-two, blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 play red-draw-two
      - do: 2 accept
      - expect: {hand_sizes: [3, 2, 4], top: red-draw-two, turn: 0}

  - id: refill-counterclockwise
    title: Play stays counterclockwise across a refill
    clauses: [table.refill]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [blue-4, blue-6]
        - [red-3, blue-8, blue-9]
        - [green-1, green-2]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
      direction: counterclockwise
    steps:
      - do: 0 play red-draw-two
      - do: 3 accept
      - expect: {hand_sizes: [2, 2, 3, 4], turn: 2}
      - do: 2 play red-3
      - expect: {turn: 1}

  - id: refill-with-two-players
    title: With two players, a penalty is paid in full across a refill
    clauses: [table.refill]
    given:
      hands:
        - [blue-1, blue-2]
        - [red-draw-two, blue-3, blue-4]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
      turn: 1
    steps:
      - do: 1 play red-draw-two
      - do: 0 accept
      - expect: {hand_sizes: [4, 2], turn: 1}

  - id: refill-during-a-failed-challenge
    title: A challenger who is wrong takes all six cards across a refill
    clauses: [table.refill, official.innocent]
    given:
      hands:
        - [wild-draw-four, green-1, green-2]
        - [green-3, green-4]
        - [green-6, green-8]
      discard: [red-5]
      draw: [yellow-1, yellow-2, yellow-3]
      rest: discard
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 challenge
      - expect: {hand_sizes: [2, 8, 2], top: wild-draw-four, color: blue, turn: 2}

  - id: refill-for-the-two-extra-cards
    title: A challenger who is wrong takes six when the draw pile holds only four
    clauses: [table.refill, official.innocent]
    given:
      hands:
        - [wild-draw-four, green-1, green-2]
        - [green-3, green-4]
        - [green-6, green-8]
      discard: [red-5]
      draw: [yellow-1, yellow-2, yellow-3, yellow-4]
      rest: discard
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 challenge
      - expect: {hand_sizes: [2, 8, 2]}

  - id: refill-during-a-guilty-verdict
    title: A guilty player takes all four cards across a refill
    clauses: [table.refill, official.after-guilty]
    given:
      hands:
        - [wild-draw-four, red-3, green-1]
        - [green-2, green-3]
        - [green-4, green-6]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 challenge
      - expect: {hand_sizes: [6, 2, 2], top: wild-draw-four, turn: 1}

  - id: refill-during-a-catch
    title: A player who is caught takes both cards across a refill
    clauses: [table.refill, uno-call.missed-call]
    given:
      hands:
        - [red-3, blue-1]
        - [blue-2, blue-4]
        - [blue-6, blue-8, blue-9]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
    steps:
      - do: 0 play red-3
      - do: 2 catch 0
      - expect: {hand_sizes: [3, 2, 3], top: red-3, turn: 1}

  - id: refill-for-a-last-draw-two
    title: A Draw Two that ends the round is paid in full across a refill
    clauses: [table.refill, official.last-draw]
    given:
      hands:
        - [red-draw-two]
        - [blue-1, blue-2]
        - [blue-3, blue-4]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
    steps:
      - do: 0 play red-draw-two
      - expect: {hand_sizes: [0, 4, 2]}

  - id: refill-loses-no-card
    title: A refill moves every discard but the top one to the draw pile
    clauses: [table.refill]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1]
      rest: discard
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect: {draw_size: 99, discard_size: 1}

  - id: refill-for-a-draw-loses-no-card
    title: A refill for an ordinary draw neither loses nor adds a card
    clauses: [table.refill]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-6, blue-8]
        - [blue-9, green-1, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5, red-6,
           red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse,
           red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4,
           yellow-4, yellow-5, yellow-5, yellow-6, yellow-7, yellow-7, yellow-8, yellow-9, yellow-9,
           yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two, yellow-draw-two,
           green-0, green-1, green-2, green-2, green-3, green-3, green-4, green-4, green-5, green-5, green-6,
           green-6, green-7, green-7, green-8, green-9, green-skip, green-skip, green-reverse, green-reverse,
           green-draw-two, green-draw-two, blue-0, blue-1, blue-2, blue-3, blue-4, blue-5, blue-5, blue-6,
           blue-7, blue-7, blue-8, blue-9, blue-skip, blue-skip, blue-reverse, blue-reverse, blue-draw-two,
           blue-draw-two, wild, wild, wild, wild, wild-draw-four, wild-draw-four, wild-draw-four,
           wild-draw-four]
      discard: [red-5, green-8, green-9, blue-3, blue-4, yellow-6, yellow-8]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 draw
      - do: 1 pass
      - expect: {draw_size: 5, discard_size: 1}

  - id: no-refill-while-cards-remain
    title: The discards stay where they are while the draw pile has a card
    clauses: [table.refill]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
      discard: [red-5]
      draw: [yellow-1, yellow-2]
      rest: discard
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {draw_size: 1, discard_size: 102}

  - id: no-early-refill
    title: The last few cards of the draw pile are drawn in order, with no discards mixed in
    clauses: [table.refill, table.top-card]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8]
      discard: [red-5]
      draw: [yellow-1, yellow-2, yellow-3]
      rest: discard
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 draw
      - do: 1 pass
      - expect: {turn: 2}
      - do: 2 draw
      - do: 2 pass
      - expect:
          hands:
            0: [blue-1, blue-2, yellow-1]
            1: [blue-3, blue-4, yellow-2]
            2: [blue-6, blue-8, yellow-3]

  - id: refill-leaves-out-the-top-card
    title: The card drawn after a refill is an old discard, never the top card
    clauses: [table.refill]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5, red-6, red-6,
           red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse,
           red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4,
           yellow-4, yellow-5, yellow-5, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9,
           yellow-9, yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two,
           yellow-draw-two, green-0, green-1, green-1, green-2, green-2, green-3, green-3, green-4, green-4,
           green-5, green-5, green-6, green-6, green-7, green-7, green-9, green-9, green-skip, green-skip,
           green-reverse, green-reverse, green-draw-two, green-draw-two, blue-0, blue-1, blue-2, blue-3,
           blue-4, blue-5, blue-5, blue-6, blue-7, blue-7, blue-8, blue-9, blue-9, blue-skip, blue-skip,
           blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild, wild, wild-draw-four,
           wild-draw-four, wild-draw-four, wild-draw-four]
      discard: [red-5, green-8, green-8]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 draw
      - do: 1 pass
      - expect:
          hands:
            1: [blue-3, blue-4, green-8]
          top: red-5

  - id: refill-in-a-penalty-leaves-out-the-top-card
    title: A penalty takes the last card of the old pile and then an old discard, never the Draw Two itself
    clauses: [table.refill]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-6, red-6, red-7,
           red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse, red-draw-two,
           yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4, yellow-4, yellow-5, yellow-5,
           yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9, yellow-9, yellow-skip,
           yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two, yellow-draw-two, green-0, green-1,
           green-1, green-2, green-2, green-3, green-3, green-4, green-4, green-5, green-5, green-6, green-6,
           green-7, green-7, green-8, green-8, green-9, green-9, green-skip, green-skip, green-reverse,
           green-reverse, green-draw-two, green-draw-two, blue-0, blue-1, blue-2, blue-3, blue-4, blue-5,
           blue-5, blue-6, blue-7, blue-7, blue-8, blue-9, blue-9, blue-skip, blue-skip, blue-reverse,
           blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild, wild, wild-draw-four, wild-draw-four,
           wild-draw-four, wild-draw-four]
      discard: [red-5, red-5]
      draw: [yellow-1]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect:
          hands:
            1: [blue-3, blue-4, yellow-1, red-5]
          top: red-draw-two

  - id: refill-returns-every-discard
    title: Every discard but the top one comes back, the oldest and the newest too
    clauses: [table.refill]
    given:
      hands:
        - [wild-draw-four, green-1, green-2]
        - [green-3, green-4]
        - [green-6, green-9, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5, red-6,
           red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse,
           red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4,
           yellow-4, yellow-5, yellow-5, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9,
           yellow-9, yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two,
           yellow-draw-two, green-0, green-1, green-2, green-3, green-4, green-5, green-6, green-7, green-7,
           green-8, green-9, green-skip, green-skip, green-reverse, green-reverse, green-draw-two,
           green-draw-two, blue-0, blue-1, blue-1, blue-2, blue-2, blue-3, blue-3, blue-4, blue-4, blue-5,
           blue-5, blue-6, blue-6, blue-7, blue-7, blue-8, blue-8, blue-9, blue-9, blue-skip, blue-skip,
           blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild, wild, wild-draw-four,
           wild-draw-four, wild-draw-four]
      discard: [red-5, green-5, green-8]
      draw: [yellow-1]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - expect:
          hands:
            1: [green-3, green-4, yellow-1, red-5, green-5, green-8]
          top: wild-draw-four

  - id: refill-returns-wilds-and-action-cards
    title: Wilds and action cards among the discards come back too
    clauses: [table.refill]
    given:
      hands:
        - [wild-draw-four, green-1, green-2]
        - [green-3, green-4]
        - [green-6, green-8, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5, red-5,
           red-6, red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-reverse, red-reverse,
           red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4,
           yellow-4, yellow-5, yellow-5, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9,
           yellow-9, yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two,
           yellow-draw-two, green-0, green-1, green-2, green-3, green-4, green-5, green-5, green-6, green-7,
           green-7, green-8, green-9, green-9, green-skip, green-skip, green-reverse, green-reverse,
           green-draw-two, green-draw-two, blue-0, blue-1, blue-1, blue-2, blue-2, blue-3, blue-3, blue-4,
           blue-4, blue-5, blue-5, blue-6, blue-6, blue-7, blue-7, blue-8, blue-8, blue-9, blue-9, blue-skip,
           blue-skip, blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild,
           wild-draw-four, wild-draw-four]
      discard: [red-skip, wild, wild-draw-four]
      draw: [yellow-1]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - expect:
          hands:
            1: [green-3, green-4, yellow-1, red-skip, wild, wild-draw-four]

  - id: refill-returns-both-copies
    title: Both copies of a card come back from the discards
    clauses: [table.refill]
    given:
      hands:
        - [wild-draw-four, green-1, green-2]
        - [green-3, green-4]
        - [green-6, green-8, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-6, red-6,
           red-7, red-7, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse, red-draw-two,
           red-draw-two, yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4, yellow-4,
           yellow-5, yellow-5, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9, yellow-9,
           yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two, yellow-draw-two,
           green-0, green-1, green-2, green-3, green-4, green-5, green-5, green-6, green-7, green-7, green-8,
           green-9, green-9, green-skip, green-skip, green-reverse, green-reverse, green-draw-two,
           green-draw-two, blue-0, blue-1, blue-1, blue-2, blue-2, blue-3, blue-3, blue-4, blue-4, blue-5,
           blue-5, blue-6, blue-6, blue-7, blue-7, blue-8, blue-8, blue-9, blue-9, blue-skip, blue-skip,
           blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild, wild, wild-draw-four,
           wild-draw-four, wild-draw-four]
      discard: [red-5, red-5, red-8]
      draw: [yellow-1]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - expect:
          hands:
            1: [green-3, green-4, yellow-1, red-5, red-5, red-8]

  - id: refill-returns-the-top-cards-twin
    title: A discard identical to the top card comes back
    clauses: [table.refill]
    given:
      hands:
        - [red-draw-two, blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5, red-5, red-6,
           red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse,
           yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4, yellow-4, yellow-5, yellow-5,
           yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9, yellow-9, yellow-skip,
           yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two, yellow-draw-two, green-0, green-1,
           green-1, green-2, green-2, green-3, green-3, green-4, green-4, green-5, green-5, green-6, green-6,
           green-7, green-7, green-8, green-8, green-9, green-9, green-skip, green-skip, green-reverse,
           green-reverse, green-draw-two, green-draw-two, blue-0, blue-1, blue-2, blue-3, blue-4, blue-5,
           blue-5, blue-6, blue-7, blue-7, blue-8, blue-9, blue-9, blue-skip, blue-skip, blue-reverse,
           blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild, wild, wild-draw-four, wild-draw-four,
           wild-draw-four, wild-draw-four]
      discard: [red-draw-two]
      draw: [yellow-1]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect:
          hands:
            1: [blue-3, blue-4, yellow-1, red-draw-two]
          top: red-draw-two

  - id: card-drawn-after-a-refill-is-played
    title: A card drawn from a refilled pile may be played at once
    clauses: [table.refill, shedding.drawn-card]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-9, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5, red-6, red-6,
           red-7, red-7, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse, red-draw-two,
           red-draw-two, yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4, yellow-4,
           yellow-5, yellow-5, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9, yellow-9,
           yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two, yellow-draw-two,
           green-0, green-1, green-1, green-2, green-2, green-3, green-3, green-4, green-4, green-5, green-5,
           green-6, green-6, green-7, green-7, green-8, green-8, green-9, green-9, green-skip, green-skip,
           green-reverse, green-reverse, green-draw-two, green-draw-two, blue-0, blue-1, blue-2, blue-3,
           blue-4, blue-5, blue-5, blue-6, blue-7, blue-7, blue-8, blue-8, blue-9, blue-skip, blue-skip,
           blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild, wild, wild-draw-four,
           wild-draw-four, wild-draw-four, wild-draw-four]
      discard: [red-5, red-8, red-8]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 draw
      - do: 1 play red-8
      - expect:
          hands:
            1: [blue-3, blue-4]
          top: red-8
          turn: 2

  - id: recycled-wild-names-a-new-color
    title: "A Wild that comes back from the discards has lost its color: it fits anywhere and names a new one"
    clauses: [table.refill, shedding.new-color]
    given:
      hands:
        - [wild, blue-1, blue-2]
        - [blue-3, green-4, blue-4, yellow-4, blue-6, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4,
           red-4, red-5, red-6, red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip,
           red-reverse, red-reverse, red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-2,
           yellow-3, yellow-3, yellow-4, yellow-5, yellow-5, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8,
           yellow-8, yellow-9, yellow-9, yellow-skip, yellow-skip, yellow-reverse, yellow-reverse,
           yellow-draw-two, yellow-draw-two, green-0, green-1, green-2, green-3, green-3, green-4, green-5,
           green-5, green-6, green-7, green-7, green-8, green-8, green-9, green-9, green-skip, green-skip,
           green-reverse, green-reverse, green-draw-two, green-draw-two, blue-0, blue-1, blue-2, blue-3,
           blue-4, blue-5, blue-5, blue-6, blue-7, blue-7, blue-8, blue-8, blue-9, blue-9, blue-skip,
           blue-skip, blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild,
           wild-draw-four, wild-draw-four, wild-draw-four]
        - [wild-draw-four, green-6, green-1, green-2]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 play wild blue
      - do: 1 play blue-3
      - do: 2 play wild-draw-four green
      - do: 0 accept
      - expect:
          hands:
            0: [blue-1, blue-2, yellow-1, red-5, wild, blue-3]
      - do: 1 play green-4
      - do: 2 play green-6
      - do: 0 play wild yellow
      - expect: {color: yellow}
      - reject: 1 play blue-4
      - do: 1 play yellow-4
      - expect: {top: yellow-4}

  - id: recycled-wild-needs-a-color
    title: A Wild that comes back from the discards cannot be played without naming a color
    clauses: [table.refill, shedding.name-color]
    given:
      hands:
        - [blue-3, yellow-9, yellow-5, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5,
           red-5, red-6, red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse,
           red-reverse, red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-3, yellow-3,
           yellow-4, yellow-5, yellow-6, yellow-7, yellow-7, yellow-8, yellow-9, yellow-skip, yellow-skip,
           yellow-reverse, yellow-reverse, yellow-draw-two, yellow-draw-two, green-0, green-1, green-1,
           green-2, green-2, green-3, green-3, green-4, green-4, green-5, green-5, green-6, green-6, green-7,
           green-7, green-8, green-8, green-9, green-9, green-skip, green-skip, green-reverse, green-reverse,
           green-draw-two, green-draw-two, blue-0, blue-1, blue-1, blue-2, blue-2, blue-3, blue-4, blue-4,
           blue-5, blue-5, blue-6, blue-6, blue-7, blue-7, blue-8, blue-8, blue-9, blue-9, blue-skip,
           blue-skip, blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild-draw-four,
           wild-draw-four, wild-draw-four, wild-draw-four]
        - [yellow-2, yellow-4]
        - [wild, yellow-6, yellow-8]
      discard: [wild, wild]
      color: red
      draw: [yellow-1]
      turn: 2
    steps:
      - do: 2 play wild blue
      - do: 0 play blue-3
      - do: 1 draw
      - do: 1 pass
      - expect: {turn: 2}
      - do: 2 draw
      - reject: 2 play wild
      - do: 2 play wild green
      - expect: {color: green}

  - id: second-refill
    title: The draw pile is refilled a second time, and no card comes back twice
    clauses: [table.refill]
    given:
      hands:
        - [red-draw-two, wild-draw-four, green-1, green-2]
        - [green-6, green-8]
        - [red-3, green-9, yellow-2, red-0, red-1, red-1, red-2, red-2, red-3, red-4, red-6, red-6, red-7,
           red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse, red-draw-two,
           yellow-0, yellow-1, yellow-2, yellow-3, yellow-3, yellow-4, yellow-4, yellow-5, yellow-5, yellow-6,
           yellow-7, yellow-7, yellow-8, yellow-9, yellow-9, yellow-skip, yellow-skip, yellow-reverse,
           yellow-reverse, yellow-draw-two, yellow-draw-two, green-0, green-1, green-2, green-3, green-3,
           green-4, green-4, green-5, green-5, green-6, green-7, green-7, green-8, green-9, green-skip,
           green-skip, green-reverse, green-reverse, green-draw-two, green-draw-two, blue-0, blue-1, blue-1,
           blue-2, blue-2, blue-3, blue-3, blue-4, blue-4, blue-5, blue-5, blue-6, blue-6, blue-7, blue-7,
           blue-8, blue-8, blue-9, blue-9, blue-skip, blue-skip, blue-reverse, blue-reverse, blue-draw-two,
           blue-draw-two, wild, wild, wild, wild, wild-draw-four, wild-draw-four, wild-draw-four]
        - [red-4, yellow-6, yellow-8]
      discard: [red-5, red-5]
      draw: [yellow-1]
    steps:
      - do: 0 play red-draw-two
      - do: 1 accept
      - expect:
          hands:
            1: [green-6, green-8, yellow-1, red-5]
      - do: 2 play red-3
      - do: 3 play red-4
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - expect:
          hands:
            1: [green-6, green-8, yellow-1, red-5, red-5, red-draw-two, red-3, red-4]
          top: wild-draw-four

  - id: recycled-draw-four-names-a-new-color
    title: A Wild Draw Four that comes back from the discards names a new color
    clauses: [table.refill, shedding.new-color]
    given:
      hands:
        - [blue-draw-two, green-3, red-4, red-6]
        - [red-1, red-2]
        - [blue-3, red-8, red-9, red-0, red-1, red-2, red-3, red-3, red-4, red-5, red-5, red-6, red-7, red-7,
           red-8, red-9, red-skip, red-skip, red-reverse, red-reverse, red-draw-two, red-draw-two, yellow-0,
           yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4, yellow-4, yellow-5, yellow-5, yellow-6,
           yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9, yellow-9, yellow-skip, yellow-skip,
           yellow-reverse, yellow-reverse, yellow-draw-two, yellow-draw-two, green-0, green-1, green-1,
           green-2, green-2, green-3, green-4, green-4, green-5, green-5, green-6, green-6, green-7, green-7,
           green-8, green-8, green-9, green-9, green-skip, green-skip, green-reverse, green-reverse,
           green-draw-two, green-draw-two, blue-0, blue-1, blue-1, blue-2, blue-2, blue-3, blue-4, blue-4,
           blue-5, blue-5, blue-6, blue-6, blue-7, blue-7, blue-8, blue-8, blue-9, blue-9, blue-skip,
           blue-skip, blue-reverse, blue-reverse, blue-draw-two, wild, wild, wild, wild, wild-draw-four,
           wild-draw-four]
      discard: [wild-draw-four, wild-draw-four]
      color: blue
      draw: [yellow-1]
    steps:
      - do: 0 play blue-draw-two
      - do: 1 accept
      - expect:
          hands:
            1: [red-1, red-2, yellow-1, wild-draw-four]
      - do: 2 play blue-3
      - do: 0 play green-3
      - do: 1 play wild-draw-four yellow
      - do: 2 accept
      - expect: {top: wild-draw-four, color: yellow, turn: 0}

  - id: nothing-left-to-draw
    title: With nothing left to shuffle, a player draws no card and passes
    clauses: [table.nothing-left]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-3, blue-4]
        - [blue-6, blue-8, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5, red-6, red-6,
           red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse,
           red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4,
           yellow-4, yellow-5, yellow-5, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9,
           yellow-9, yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two,
           yellow-draw-two, green-0, green-1, green-1, green-2, green-2, green-3, green-3, green-4, green-4,
           green-5, green-5, green-6, green-6, green-7, green-7, green-8, green-8, green-9, green-9,
           green-skip, green-skip, green-reverse, green-reverse, green-draw-two, green-draw-two, blue-0,
           blue-1, blue-2, blue-3, blue-4, blue-5, blue-5, blue-6, blue-7, blue-7, blue-8, blue-9, blue-9,
           blue-skip, blue-skip, blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild,
           wild, wild-draw-four, wild-draw-four, wild-draw-four, wild-draw-four]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 draw
      - do: 1 pass
      - expect:
          hands:
            1: [blue-3, blue-4]
          top: red-5
          turn: 2

  - id: nothing-left-then-play-goes-on
    title: After a draw that found no card, the next player plays as usual
    clauses: [table.nothing-left]
    given:
      hands:
        - [blue-1, blue-2]
        - [blue-4, blue-6]
        - [red-3, blue-8, blue-9, red-0, red-1, red-1, red-2, red-2, red-3, red-4, red-4, red-5, red-6, red-6,
           red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse,
           red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4,
           yellow-4, yellow-5, yellow-5, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9,
           yellow-9, yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two,
           yellow-draw-two, green-0, green-1, green-1, green-2, green-2, green-3, green-3, green-4, green-4,
           green-5, green-5, green-6, green-6, green-7, green-7, green-8, green-8, green-9, green-9,
           green-skip, green-skip, green-reverse, green-reverse, green-draw-two, green-draw-two, blue-0,
           blue-1, blue-2, blue-3, blue-3, blue-4, blue-5, blue-5, blue-6, blue-7, blue-7, blue-8, blue-9,
           blue-skip, blue-skip, blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild,
           wild, wild-draw-four, wild-draw-four, wild-draw-four, wild-draw-four]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 draw
      - do: 0 pass
      - expect: {turn: 1}
      - do: 1 draw
      - do: 1 pass
      - expect: {turn: 2}
      - do: 2 play red-3
      - expect: {top: red-3, turn: 0}

  - id: short-penalty
    title: With too few cards for a Wild Draw Four, the player takes what there is and loses the turn
    clauses: [table.nothing-left]
    given:
      hands:
        - [wild-draw-four, green-1, green-2]
        - [green-3, green-4]
        - [green-6, green-8, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5, red-6,
           red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse,
           red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3, yellow-4,
           yellow-4, yellow-5, yellow-5, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9,
           yellow-9, yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two,
           yellow-draw-two, green-0, green-1, green-2, green-3, green-4, green-5, green-5, green-6, green-7,
           green-7, green-8, green-9, green-9, green-skip, green-skip, green-reverse, green-reverse,
           green-draw-two, green-draw-two, blue-0, blue-1, blue-1, blue-2, blue-2, blue-3, blue-3, blue-4,
           blue-4, blue-5, blue-5, blue-6, blue-6, blue-7, blue-7, blue-8, blue-8, blue-9, blue-9, blue-skip,
           blue-skip, blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild, wild,
           wild-draw-four, wild-draw-four, wild-draw-four]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - expect:
          hands:
            1: [green-3, green-4, yellow-1, red-5]
          top: wild-draw-four
          turn: 2

  - id: short-penalty-is-not-carried-over
    title: Cards that could not be taken are not owed later
    clauses: [table.nothing-left]
    given:
      hands:
        - [wild-draw-four, blue-4, green-1, green-2]
        - [blue-6, green-8, green-9]
        - [blue-3, yellow-2, yellow-8, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5,
           red-6, red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse,
           red-reverse, red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-3, yellow-3,
           yellow-4, yellow-4, yellow-5, yellow-5, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-9,
           yellow-9, yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two,
           yellow-draw-two, green-0, green-1, green-2, green-3, green-3, green-4, green-4, green-5, green-5,
           green-6, green-6, green-7, green-7, green-8, green-9, green-skip, green-skip, green-reverse,
           green-reverse, green-draw-two, green-draw-two, blue-0, blue-1, blue-1, blue-2, blue-2, blue-3,
           blue-4, blue-5, blue-5, blue-6, blue-7, blue-7, blue-8, blue-8, blue-9, blue-9, blue-skip,
           blue-skip, blue-reverse, blue-reverse, blue-draw-two, blue-draw-two, wild, wild, wild, wild,
           wild-draw-four, wild-draw-four, wild-draw-four]
      discard: [red-5]
      draw: [yellow-1]
    steps:
      - do: 0 play wild-draw-four blue
      - do: 1 accept
      - expect: {turn: 2}
      - do: 2 play blue-3
      - do: 0 play blue-4
      - do: 1 play blue-6
      - expect:
          hands:
            1: [green-8, green-9, yellow-1, red-5]
          turn: 2

  - id: refill-returns-every-discard-counterclockwise-at-the-last-seat
    title: Counterclockwise at the last seat, a Wild Draw Four's victim gets every old discard back, and not the top card
    clauses: [table.refill]
    given:
      hands:
        - [green-3, green-4, red-0, red-1, red-2, red-2, red-3, red-3, red-4, red-4, red-5, red-5, red-6,
           red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse, red-reverse,
           red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-1, yellow-2, yellow-2, yellow-3, yellow-3,
           yellow-4, yellow-4, yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9, yellow-9,
           yellow-skip, yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two, yellow-draw-two,
           green-0, green-1, green-2, green-3, green-4, green-5, green-5, green-6, green-7, green-7, green-8,
           green-9, green-skip, green-skip, green-reverse, green-reverse, green-draw-two, green-draw-two,
           blue-0, blue-1, blue-2, blue-2, blue-3, blue-3, blue-4, blue-4, blue-5, blue-5, blue-6, blue-6,
           blue-7, blue-7, blue-8, blue-8, blue-9, blue-9, blue-skip, blue-skip, blue-reverse, blue-reverse,
           blue-draw-two, blue-draw-two, wild, wild, wild, wild-draw-four, wild-draw-four, wild-draw-four]
        - [green-6, green-8]
        - [green-9, red-1]
        - [wild-draw-four, green-1, green-2]
      discard: [yellow-5, wild, yellow-5]
      draw: [blue-1]
      turn: 3
      direction: counterclockwise
    steps:
      - do: 3 play wild-draw-four blue
      - do: 2 accept
      - expect:
          hands:
            2: [green-9, red-1, blue-1, yellow-5, wild, yellow-5]
          top: wild-draw-four
          color: blue

  - id: refill-returns-every-discard-at-the-second-of-two-seats
    title: At the second of two seats, a Wild Draw Four's victim gets every old discard back, and not the top card
    clauses: [table.refill]
    given:
      hands:
        - [yellow-3, yellow-4, red-5, red-5, yellow-5, yellow-5, green-0, green-1, green-1, green-2, green-2,
           green-3, green-3, green-4, green-4, green-6, green-6, green-7, green-7, green-8, green-8, green-9,
           green-9, green-skip, green-skip, green-reverse, green-reverse, green-draw-two, green-draw-two,
           blue-5, blue-5, wild, wild, wild, wild-draw-four, wild-draw-four, wild-draw-four]
        - [wild-draw-four, yellow-1, yellow-2, red-0, red-1, red-1, red-2, red-2, red-3, red-3, red-4, red-4,
           red-6, red-6, red-7, red-7, red-8, red-8, red-9, red-9, red-skip, red-skip, red-reverse,
           red-reverse, red-draw-two, red-draw-two, yellow-0, yellow-1, yellow-2, yellow-3, yellow-4,
           yellow-6, yellow-6, yellow-7, yellow-7, yellow-8, yellow-8, yellow-9, yellow-9, yellow-skip,
           yellow-skip, yellow-reverse, yellow-reverse, yellow-draw-two, yellow-draw-two, blue-0, blue-1,
           blue-2, blue-2, blue-3, blue-3, blue-4, blue-4, blue-6, blue-6, blue-7, blue-7, blue-8, blue-8,
           blue-9, blue-9, blue-skip, blue-skip, blue-reverse, blue-reverse, blue-draw-two, blue-draw-two]
      discard: [green-5, wild, green-5]
      draw: [blue-1]
      turn: 1
    steps:
      - do: 1 play wild-draw-four blue
      - do: 0 accept
      - expect:
          hands:
            0: [blue-1, green-5, wild, green-5, yellow-3, yellow-4, red-5, red-5, yellow-5, yellow-5, green-0,
                green-1, green-1, green-2, green-2, green-3, green-3, green-4, green-4, green-6, green-6,
                green-7, green-7, green-8, green-8, green-9, green-9, green-skip, green-skip, green-reverse,
                green-reverse, green-draw-two, green-draw-two, blue-5, blue-5, wild, wild, wild,
                wild-draw-four, wild-draw-four, wild-draw-four]
          top: wild-draw-four
          color: blue
