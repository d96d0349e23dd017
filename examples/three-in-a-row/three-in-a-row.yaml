# yaml-language-server: $schema=../../spec/schemas/rule.schema.json
unospec: 1
module: three-in-a-row
title: Three in a row
extends: official
state:
  streak: {initially: 1, text: How many cards of the top card's number lie in a row.}
clauses:
  - id: count
    topic: cards
    text: Cards of one number in a row are counted, the opening card too. A draw does not break the row.
    during: play.begin
    do: set streak to if card.numbered and card.rank is top.rank then streak + 1 else 1
  - id: others-draw
    text: The third card of a row, and each after it, makes every other player take one card.
    during: play.advance  # ahead of the card's own effect, such as a trade of hands
    when: streak >= 3
    do: |
      for each other in player.others:
        other takes 1
