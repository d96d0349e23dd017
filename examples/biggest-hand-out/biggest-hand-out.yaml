# yaml-language-server: $schema=../../spec/schemas/rule.schema.json
unospec: 1
module: biggest-hand-out
title: The biggest hand leaves
extends: official
state:
  gone: {per: seat, initially: false, lasts: match, text: The player has left the match.}
clauses:
  - id: leaves
    topic: scoring
    text: After each round the player with most cards leaves, or the first such from the winner's left.
    during: wins.score
    do: |
      let most be highest seat.hand.size for seat in seats
      let loser be first seat in winner.clockwise where seat.hand.size is most
      set loser.gone to true
  - {id: sits-out, text: A player who has left gets no cards and no turn., define: seat.out, when: seat.gone}
  - id: last-one-left
    text: The last player left wins the match, whatever the scores.
    replace: official.win-match
    during: wins.match
    when: seats_in.size is 1
    do: set match_winners to seats_in
