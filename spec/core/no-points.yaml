# yaml-language-server: $schema=../schemas/rule.schema.json
unospec: 1
module: no-points
kind: shared
title: No points
text: For a game that keeps no score, and is over after one round.
extends: table

reword:
  table.match-over: Once the game is won, it is not set up again.

clauses:
  - id: one-round
    topic: scoring
    text: No points are counted, and one round is the whole game.
    ruling: No known text of these games has points, or a second round.
    leaves_open: {what: [score]}
    replace: [table.count, table.score, table.win-match, table.team, table.deal-passes, table.next-round]
    during: wins.match
    do: set match_winners to [winner]
