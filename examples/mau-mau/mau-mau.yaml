# yaml-language-server: $schema=../../spec/schemas/rule.schema.json
unospec: 1
module: mau-mau
kind: game
title: Mau-Mau
text: A matching game for a pack of 32 cards. Moves give a suit as their color, and "Mau" as `uno`.
extends: shedding+uno-call
players: [2, 5]

parameters:
  hand_size: {default: 5, min: 1, max: 6, text: Cards dealt to each player.}
  target: {default: 100, min: 1, max: 1000, text: Points that end the match.}
  uno_penalty: {default: 1, min: 0, max: 4, text: Cards taken for a missed call.}

state:
  owed: {initially: 0, text: Cards that the player to move must take.}

moves:
  accept: {topic: cards, text: A player who owes cards may accept them., steps: [take]}

reword:
  shedding.match: A card must match the current suit or the top card's rank, or be a Jack.
  shedding.name-color: Whoever plays a Jack names any suit.
  uno-call.must-call: A player whose play leaves them one card must call "Mau" with it, or can be caught.

clauses:
  - id: pack
    topic: deck
    text: >-
      Each suit has a 7, 8, 9 and 10 at face value, a wild Jack worth 20, a Queen worth 3, a King
      worth 4 and an Ace worth 11.
    cards:
      - {colors: &suits [hearts, diamonds, clubs, spades], ranks: [7, 8, 9, 10], count: 1, points: rank}
      - {colors: *suits, rank: jack, count: 1, points: 20, wild: true}
      - {colors: *suits, rank: queen, count: 1, points: 3}
      - {colors: *suits, rank: king, count: 1, points: 4}
      - {colors: *suits, rank: ace, count: 1, points: 11}

  - id: no-jack-on-jack
    topic: cards
    text: A Jack may not be played on a Jack.
    forbid: play
    when: card.wild and top.wild

  - id: eight
    text: After an 8 is played, the next player loses the turn.
    during: play.effect
    when: card.rank is 8
    do: turn.next gets_turn

  - id: seven
    text: After a 7 is played, the next player owes two more cards, unless the round is over.
    after: play
    when: card.rank is 7
    do: add 2 to owed

  - id: only-a-seven
    text: A player who owes cards may play only a 7.
    forbid: play
    unless: owed is 0 or card.rank is 7

  - id: no-draw-instead
    text: A player who owes cards may not make an ordinary draw.
    forbid: draw
    unless: owed is 0

  - id: nothing-owed
    text: A player who owes nothing has nothing to accept.
    forbid: accept
    when: owed is 0

  - id: take
    text: Whoever accepts takes all the cards owed and loses the turn. A missed call can no longer be caught.
    during: accept.take
    do: |
      player takes owed
      set owed to 0
      set exposed to []
      player.next gets_turn

  - id: owed-for-a-seven
    text: Cards are owed only while a 7 is on top.
    always: top.rank is 7
    when: owed > 0
