# yaml-language-server: $schema=../../spec/schemas/scenario.schema.json
unospec: 1
rules: ./mau-mau.yaml
scenarios:
  - id: five-cards-each
    title: Three hands of five and an opening card leave 16 of the 32 cards
    given: {players: 3}
    steps:
      - do: 2 deal
      - expect: {hand_sizes: [5, 5, 5], draw_size: 16, turn: 0}

  - id: a-jack-names-a-suit
    title: A Jack fits anywhere but on a Jack, and names the suit
    given:
      hands: [[clubs-jack, clubs-9, clubs-10], [spades-jack, hearts-king, spades-king]]
      discard: [hearts-9]
    steps:
      - do: 0 play clubs-jack spades
      - reject: 1 play spades-jack hearts
      - reject: 1 play hearts-king
      - do: 1 play spades-king
      - expect: {turn: 0, color: spades}

  - id: an-eight-skips
    title: After an 8 the next player loses the turn
    given: {hands: [[hearts-8, clubs-9, clubs-10], [spades-9], [spades-10]], discard: [hearts-9]}
    steps:
      - do: 0 play hearts-8
      - expect: {turn: 2}

  - id: sevens-add-up
    title: A 7 is answered only by a 7, and whoever accepts takes four cards and loses the turn
    given:
      hands: [[hearts-7, clubs-9, clubs-10], [spades-7, hearts-king, hearts-ace], [spades-10, diamonds-9]]
      discard: [hearts-9]
    steps:
      - reject: 0 accept
      - do: 0 play hearts-7
      - reject: 1 play hearts-king
      - reject: 1 draw
      - do: 1 play spades-7
      - do: 2 accept
      - expect: {hand_sizes: [2, 2, 6], turn: 0, owed: 0}
      - do: 0 draw
      - expect: {hand_sizes: [3, 2, 6]}

  - id: a-missed-mau
    title: A missed call costs one card
    given: {hands: [[hearts-10, clubs-9], [spades-9, spades-10]], discard: [hearts-9]}
    steps:
      - do: 0 play hearts-10
      - do: 1 catch 0
      - expect: {hand_sizes: [2, 2]}

  - id: too-late-to-catch
    title: Accepting ends the chance to catch
    given: {hands: [[hearts-7, hearts-10], [spades-9, spades-10]], discard: [hearts-9]}
    steps:
      - do: 0 play hearts-7
      - do: 1 accept
      - reject: 1 catch 0

  - id: a-last-seven-scores-the-hands
    title: A last 7 gives no cards, and each rank scores its value
    given:
      hands:
        - [hearts-7]
        - [clubs-7, clubs-8, clubs-9, clubs-10, clubs-jack, clubs-queen, clubs-king, clubs-ace]
      discard: [hearts-9]
      scores: [28, 0]
    steps:
      - do: 0 play hearts-7
      - expect: {points: 72, owed: 0, match_winners: [0]}  # 7 + 8 + 9 + 10 + 20 + 3 + 4 + 11
