# yaml-language-server: $schema=../../spec/schemas/rule.schema.json
unospec: 1
module: loser-starts
title: The loser starts
extends: official
terms:
  most_points: highest seat.hand_points for seat in seats
clauses:
  - id: loser
    topic: scoring
    text: The loser is left with the most points. Of several, it is the first from the winner's left.
    define: loser
    as: first seat in winner.clockwise where seat.hand_points is most_points
  - id: starts
    text: The player on the loser's right deals the next round, so that the loser is the first player.
    replace: official.deal-passes
    forbid: deal
    when: stage is over and player is not loser.right
