# Mutants of `official` and its shared modules that no fair scenario can kill.
format: 1
equivalent:
  - reason: No scenario may depend on the result of a shuffle. `fuzz` notices a refill that is not shuffled.
    mutants:
      - "table.refill: drop 'shuffle draw_pile'"
      - "table.next-round: drop 'shuffle draw_pile'"
      - "shedding.opening-again: drop 'shuffle draw_pile'"
      - "official.cut-returns: drop 'shuffle draw_pile'"
  - reason: An engine may deal the cards in any order.
    mutants:
      - "table.deal-hands: 'dealer' becomes 'dealer.clockwise.first' in 'for each seat in dealer.circle: ...'"
  - reason: Every round that play can reach is clockwise before its opening card.
    mutants:
      - "table.first-turn: drop 'set direction to clockwise'"
  - reason: With at most one discard, the refill moves no card anyway.
    mutants:
      - "table.refill: 'draw_pile is empty and discard_pile.size > 1' becomes 'draw_pile is empty'"
      - "table.refill: 'discard_pile.size > 1' becomes 'discard_pile.size >= 1'"
      - "table.refill: '1' becomes '0' in 'discard_pile.size > 1'"
  - reason: It differs only under a module with knockouts, questions, one-card penalties or a use for the last player.
    mutants:
      - "table.round-ends: drop 'stop'"
      - "shedding.going-out: 'player.hand is empty and not player.out' becomes 'player.hand is empty'"
      - "shedding.lay: 'player' becomes 'player.clockwise.first' in 'set last_player to player'"
      - "official.debt: '0' becomes '1' in 'owed > 0'"
  - reason: This only stops a loop when the cards run out, and no text says what should happen then.
    mutants:
      - "shedding.opening-again: 'top.goes_back and any card in draw_pile where not card.goes_back' becomes 'top.goes_back' in 'while top.goes_back and any card in draw_pile where not card.goes_back: ...'"
      - "official.cut-for-deal: 'tied.size > 1 and draw_pile.size >= tied.size' becomes 'tied.size > 1' in 'while tied.size > 1 and draw_pile.size >= tied.size: ...'"
      - "official.cut-for-deal: 'draw_pile.size >= tied.size' becomes 'draw_pile.size > tied.size'"
  - reason: The winner of the cut draws on alone, and all the cards go back.
    mutants:
      - "official.cut-for-deal: 'tied.size > 1 and draw_pile.size >= tied.size' becomes 'draw_pile.size >= tied.size' in 'while tied.size > 1 and draw_pile.size >= tied.size: ...'"
      - "official.cut-for-deal: 'tied.size > 1' becomes 'tied.size >= 1'"
      - "official.cut-for-deal: '1' becomes '0' in 'tied.size > 1'"
  - reason: The opening card is the only discard.
    mutants:
      - "shedding.opening-again: 'discard_pile.top' becomes 'discard_pile.bottom' in 'move discard_pile.top under draw_pile'"
  - reason: The printed rule and the ruling on a last wild together require a color for every wild.
    mutants:
      - "shedding.name-color: 'card.wild and player.hand.size > 1' becomes 'card.wild'"
      - "shedding.name-color: 'player.hand.size > 1' becomes 'player.hand.size >= 1'"
      - "shedding.name-color: '1' becomes '0' in 'player.hand.size > 1'"
      - "shedding.last-wild: 'card.wild and player.hand.size is 1' becomes 'card.wild'"
  - reason: A ruling already settles the case that this condition excludes.
    mutants:
      - "uno-call.missed-call: drop 'when'"
      - "official.verdict: drop 'when'"
  - reason: Where the condition is false nothing is owed, so paying takes no cards.
    mutants:
      - "official.guilty: drop 'when'"
      - "official.last-draw: 'owing and last_draw is taken' becomes 'last_draw is taken'"
  - reason: The round is over, which refuses the challenge too.
    mutants:
      - "official.last-unchallenged: drop the clause"
      - "official.last-unchallenged: 'player' becomes 'player.clockwise.first' in 'player.hand is empty'"
  - reason: An opening Reverse turns the direction whoever starts.
    mutants:
      - "official.opening-reverse-left: 'top.rank is reverse and opening_reverse is left' becomes 'top.rank is reverse'"
  - reason: Only the invariant `shedding.nothing-drawn-yet` reads who drew, and it changes no game.
    mutants:
      - "shedding.fresh-turn: drop 'set drawer to nothing'"
      - "shedding.drawn-card: drop 'set drawer to player'"
      - "shedding.drawn-card: 'player' becomes 'player.clockwise.first' in 'set drawer to player'"
