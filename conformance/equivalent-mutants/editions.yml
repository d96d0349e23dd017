# Mutants of the editions and other games that no fair scenario can kill.
format: 1
equivalent:
  - reason: The action does the same whoever starts it.
    mutants:
      - "crazy-eights.all-pass: 'player' becomes 'player.clockwise.first' in 'player blocks'"
      - "rummy.pile-runs-out: 'player' becomes 'player.clockwise.first' in 'player blocks'"
      - "flip.opening-flip: 'turn' becomes 'turn.clockwise.first' in 'turn flips'"
      - "flip.flip: 'player' becomes 'player.clockwise.first' in 'player flips'"
  - reason: It lists the same seats from another start, or counts as many.
    mutants:
      - "spin.uno-spin: 'player' becomes 'player.clockwise.first' in 'ask player.holders to shout'"
      - "spin.trade-hands: 'player' becomes 'player.clockwise.first' in 'rotate hand among player.holders'"
      - "spin.war: 'player' becomes 'player.clockwise.first' in 'set fighters to each seat in player.circle where seat.has_number'"
      - "blocked.difference: 'winner' becomes 'winner.clockwise.first' in 'subtract winner.hand_points * winner.others.size from points' (2)"
  - reason: Both players always have as many cards staked.
    mutants:
      - "war.tied: 'dealer' becomes 'dealer.clockwise.first' in 'dealer.staked is not empty'"
  - reason: The last press is then made by the clause that presses for what is owed.
    mutants:
      - "attack.stop-early: '0' becomes '1' in 'while owed > 0: ...'"
  - reason: A ruling already refuses a catch with no ground.
    mutants:
      - "attack.missed-call: drop 'when'"
  - reason: With nothing owed, paying takes no cards.
    mutants:
      - "super-mario.sent-back: 'card.rank is wild-super-star and owing' becomes 'card.rank is wild-super-star'"
  - reason: Stacko counts no points.
    mutants:
      - "stacko.numbers: one more point for 1, 2, 3, 4"
      - "stacko.actions: one more point for skip, reverse, draw-two"
      - "stacko.wild-block: one more point for wild"
  - reason: The tower is built at random, so either end of the pile serves.
    mutants:
      - "stacko.build: 'draw_pile.top' becomes 'draw_pile.bottom' in 'move draw_pile.top to discard_pile'"
  - reason: It differs only under a rule that puts the last two players out in one move, and none is shipped.
    mutants:
      - "knockout.drop-out: drop 'unless'"
      - "knockout.drop-out: 'player' becomes 'player.clockwise.first' in 'player.others is empty'"
      - "knockout.cards-go-back: drop 'when'"
      - "no-mercy.set-aside: drop 'when'"
  - reason: The move that asked the question resumes after the answer, and makes the same check.
    mutants:
      - "knockout.last-team-left: leave out 'asked-moves.(after)'"
      - "knockout.turn-moves-on: leave out 'asked-moves.(after)'"
  - reason: Only a guilty verdict can put the offender out during a challenge.
    mutants:
      - "knockout.verdict-stands: 'suspect.out and former_hand.had_a_match' becomes 'suspect.out'"
      - "knockout.verdict-stands: 'suspect.out and former_hand.had_a_match' becomes 'former_hand.had_a_match'"
  - reason: These cards are wilds, which each other value of the parameter bars too.
    mutants:
      - "flip.color-not-last: 'barred is draw-cards and card.rank is wild-draw-color' becomes 'card.rank is wild-draw-color'"
      - "flex.draw-wilds-not-last: 'barred is draw-cards and card.rank in [wild-flex-all-draw, wild-flex-target-draw-two]' becomes 'card.rank in [wild-flex-all-draw, wild-flex-target-draw-two]'"
