# yaml-language-server: $schema=../../spec/schemas/rule.schema.json
unospec: 1
module: doubling
title: An answer doubles the penalty
extends: stacking
clauses:
  - id: doubles-it
    topic: cards
    text: A draw card that answers a penalty doubles it, up to 108 cards, in place of adding its own.
    during: play.effect
    when: card.draws is not 0 and owing before the move
    do: set owed to smaller of 108 and 2 * owed before the move
