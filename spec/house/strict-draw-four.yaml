# yaml-language-server: $schema=../schemas/rule.schema.json
unospec: 1
module: strict-draw-four
title: Strict Wild Draw Four
text: No bluffing, and so no challenge.
extends: official
sources:
  - {title: The Turkish guide}
clauses:
  - id: no-bluff
    topic: challenge
    text: >-
      A Wild Draw Four is refused while its player holds a card of the current color,
      and there is no challenge.
    replace: official.bluff
    forbid: play
    when: card.restricted and any held in player.hand where held.color is current_color
  - id: no-held-wild
    text: A Wild Draw Four is also refused while its player holds another wild.
    ruling: Whatever would be a bluff is refused.
    leaves_open: nothing
    forbid: play
    when: held_wild is guilty and card.restricted and any held in player.hand - [card] where held.wild
