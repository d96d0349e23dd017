# yaml-language-server: $schema=../schemas/rule.schema.json
unospec: 1
module: two-zeros
title: Two 0s
text: The 0 comes twice in each color, like every other number.
extends: official
excludes:
  all-wild: All Wild has no numbers.
  attack: The deck has no 0.
  blast: The deck has no 0.
  flex: The deck has no 0.
  flip: The deck has no 0.
  no-mercy: No Mercy already has two 0s in each color.
reword:
  official.zeros: The 0s are worth nothing.
clauses:
  - id: zeros
    topic: deck
    text: Each color has two 0s.
    when: card.rank is 0
    copies: 2
