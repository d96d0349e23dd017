# yaml-language-server: $schema=../../spec/schemas/rule.schema.json
unospec: 1
module: lucky-dip
title: Lucky dip
extends: official
clauses:
  - id: name-a-player
    topic: cards
    text: Whoever plays a 3 and goes on playing names another player.
    require: play.target
    when: card.rank is 3 and player.hand.size > 1
  - id: dip
    text: The player of a 3 takes a card at random from the player named, but never a last card.
    during: play.effect
    when: card.rank is 3 and named.target is not nothing and named.target.hand.size > 1
    do: |
      shuffle named.target.hand
      move named.target.hand.top to player.hand
