# Mutants of the house rules that no fair scenario can kill.
format: 1
equivalent:
  - reason: Between them, the printed rule and the ruling let a twin be played on turn and off.
    mutants:
      - "jump-in.jump: 'card.twin and player is not turn' becomes 'card.twin'"
      - "jump-in.debtor-jumps: 'card.twin and player is turn' becomes 'card.twin'"
  - reason: With nothing owed there is nothing to cancel.
    mutants:
      - "jump-in.cancel-penalty: 'owing and card.twin' becomes 'card.twin'"
  - reason: In the classic game every card played out of turn is a twin.
    mutants:
      - "jump-in.cancel-reverse: 'just_reversed and card.twin' becomes 'just_reversed'"
  - reason: No scenario may depend on the result of a shuffle.
    mutants:
      - "official-112.shuffle-hands: drop 'shuffle gathered'"
      - "official-112.shuffle-hands: 'gathered.top' becomes 'gathered.bottom' in 'move gathered.top to receiver.hand'"
  - reason: It is the same circle of seats.
    mutants:
      - "partners.seat.partner: 'seat.number + 2' becomes 'seat.number - 2' in 'first other in seats where other.number is (seat.number + 2) mod 4'"
      - "seven-o.zero: 'player' becomes 'player.clockwise.first' in 'rotate hand among player.circle'"
  - reason: All it adds is a draw card on one of its own kind, which may always be answered.
    mutants:
      - "stacking.answer-up: 'across is not none and card.draws > 0 and card.wild' becomes 'across is not none and card.draws > 0'"
      - "stacking.answer-down: 'across is both and card.draws > 0 and not card.wild' becomes 'across is both and card.draws > 0'"
  - reason: A 7 that names nobody trades nothing. The exception keeps the trade off the rule sheet.
    mutants: ["seven-o.zeros-only: leave out 'seven'"]
  - reason: Another clause refuses the same pass, before a draw or where any card is forced.
    mutants:
      - "forced-play.play-drawn: 'must_play is drawn and has_drawn' becomes 'must_play is drawn'"
      - "forced-play.play-drawn: 'must_play is drawn and has_drawn' becomes 'has_drawn'"
      - "forced-play.play-drawn: 'must_play is drawn and has_drawn and player can play drawn' becomes 'player can play drawn'"
  - reason: These cards are wilds, which each other value of the parameter bars too.
    mutants:
      - "custom-draw-eight.not-last: 'barred is draw-cards and card.rank is wild-custom' becomes 'card.rank is wild-custom'"
  - reason: No wild draws exactly one card.
    mutants:
      - "stacking.answer-up: '0' becomes '1' in 'card.draws > 0'"
  - reason: The ruling may-accept always lifts this prohibition, which is there to be lifted.
    mutants: ["forced-play.must-play: leave out 'accept'"]
  - reason: Only a turn move asks a question that can knock a player out, and that move ends after the answer.
    mutants:
      - "play-on.dropped-out: leave out 'asked-moves.(after)'"
