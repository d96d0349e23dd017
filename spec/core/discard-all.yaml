# yaml-language-server: $schema=../schemas/rule.schema.json
unospec: 1
module: discard-all
kind: shared
title: Discard All
text: The card that sheds a whole color. A game that extends it supplies cards of the rank `discard-all`.
extends: shedding

clauses:
  - id: shed-color
    topic: cards
    text: >-
      With a Discard All its player also discards every other card of its color that they hold.
      Those cards go underneath it.
    during: play.lay
    when: card.rank is discard-all
    do: |
      let same_color be each held in player.hand where held.color is card.color
      move same_color from player.hand to discard_pile
      move card from discard_pile to discard_pile  # back on top

  - id: buried
    text: The cards underneath a Discard All have no effect.
    sheet: folded
    ruling: The sheets are silent, and only the Discard All has been played.
    leaves_open:
      - what: [turn, direction]
        in: play
        when: >-
          card.rank is discard-all and any held in player.hand where held.color is card.color
          and held is not card and not held.numbered
      - what: [hands]
        in: play
        when: >-
          card.rank is discard-all and any held in player.hand where held.color is card.color
          and held.draws > 0
    follows: shed-color

  - id: shed-to-win
    topic: end
    text: A Discard All that empties its player's hand wins the round.
    ruling: The sheets speak only of playing a last card, and the hand is just as empty.
    leaves_open:
      what: [legality, turn, winner, score]
      in: play
      when: >-
        player can play card and card.rank is discard-all and player.hand.size > 1
        and no held in player.hand where held.color is not card.color
    follows: shed-color

  - id: number-last
    with: no-action-finish
    text: A Discard All may not be played if it would empty the hand.
    ruling: It lies on top of the other cards, so it would be the last one.
    leaves_open: nothing
    forbid: play
    when: >-
      barred is symbols and card.rank is discard-all
      and no held in player.hand where held.color is not card.color
