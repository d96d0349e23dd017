# Mutants of `turns` that no scenario of the shipped modules can kill.
format: 1
equivalent:
  - reason: The action does not use its seat.
    mutants:
      - "turns.after-a-move: 'player' becomes 'player.clockwise.first' in 'player settles_turn'"
      - "turns.between-moves: 'player' becomes 'player.clockwise.first' in 'player settles_turn'"
  - reason: >-
      It differs only under a rule that passes the turn on, asks or wins at an unusual moment.
      reference_impl/tests/spec/test_turns.py has such rules.
    mutants:
      - "turns.turn_is_over: 'turn_stage is given-up or turn_stage is under-way and turn is not turn_holder' becomes 'turn_stage is given-up'"
      - "turns.given-up: drop 'when'"
      - "turns.given-up: drop 'set turn_starter to turn_holder'"
      - "turns.by-a-play: drop 'set turn_unsettled to true'"
      - "turns.by-a-play: 'true' becomes 'false' in 'set turn_unsettled to true'"
      - "turns.end: drop 'if turn_starter is nothing: ...'"
      - "turns.end: drop 'set turn_starter to player'"
      - "turns.end: drop 'set turn_unsettled to true'"
      - "turns.end: 'true' becomes 'false' in 'set turn_unsettled to true'"
      - "turns.end: negate 'turn_starter is nothing'"
      - "turns.between-moves: leave out 'asked-moves.finally'"
      - "turns.start: 'stage is turn and (turn_is_over or turn_stage is due and not turn_waits)' becomes 'turn_is_over or turn_stage is due and not turn_waits' in 'while stage is turn and (turn_is_over or turn_stage is due and not turn_waits): ...'"
