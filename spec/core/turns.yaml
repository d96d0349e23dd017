# yaml-language-server: $schema=../schemas/rule.schema.json
unospec: 1
module: turns
kind: shared
title: The start and end of a turn
text: >-
  Lets a rule act `after: turn_starts` or `after: turn_ends`, once for each turn that is taken.
  It changes no game by itself.
extends: shedding

state:
  turns_started: {initially: 0, text: How many turns have started in this round.}
  turns_taken: {per: seat, initially: 0, text: How many turns the player has ended in this round.}
  turn_stage:
    one_of: [under-way, given-up, due]
    seen_by: nobody
    text: Whether the latest turn goes on, has yet to be ended, or has been and the next is due.
  turn_starter: {type: seat, seen_by: nobody, text: Who started the latest turn. A loaded position does not say.}
  turn_unsettled: {initially: false, seen_by: nobody, text: A move that waits for an answer may yet pass the turn on.}

conditions:
  turn_waits: {text: The player to move may yet lose the turn.}

terms:
  turn_holder: if turn_starter is nothing then turn else turn_starter
  turn_is_over: turn_stage is given-up or turn_stage is under-way and turn is not turn_holder

actions:
  turn_starts: {steps: [count], text: The player's turn starts. Only this module runs it.}
  turn_ends: {steps: [count], text: The player's turn ends. Only this module runs it.}
  settles_turn: {steps: [start], text: Ends the turn that is over and starts the one that is due.}

clauses:
  - id: started
    topic: turn
    text: Each turn is counted as it starts.
    sheet: folded
    during: turn_starts.count
    do: |
      add 1 to turns_started
      set turn_starter to player
      set turn_stage to under-way

  - id: ended
    text: Each turn is counted for its player as it ends.
    sheet: folded
    during: turn_ends.count
    do: |
      add 1 to player.turns_taken
      set turn_stage to due

  - id: first
    text: The first turn is due once the opening card has had its effect.
    sheet: folded
    during: deal.start
    do: |
      set turn_stage to due
      set turn_unsettled to true

  - id: given-up
    text: A turn is over once anyone gets the next one, even the same player.
    sheet: folded
    during: gets_turn.end
    when: turn_stage is under-way
    do: |
      set turn_starter to turn_holder
      set turn_stage to given-up

  - id: by-a-play
    text: >-
      A card played out of turn, or in answer to a penalty, starts its player's turn.
      A turn that it cuts off is not taken, and has no end.
    sheet: folded
    during: play.begin
    do: |
      if turn_stage is due or player is not turn_holder:
        player turn_starts
      set turn_unsettled to true

  - id: penalty-first
    with: official
    text: A player who owes cards starts no turn, unless they answer the penalty or keep the turn.
    sheet: folded
    define: turn_waits
    when: owing

  - id: end
    text: A turn ends once its last move has had all its effects, unless the round is over.
    sheet: folded
    after: turn-moves
    do: |
      if turn_starter is nothing:
        set turn_starter to player
      if turn_is_over:
        turn_holder turn_ends
      set turn_unsettled to true

  - id: after-a-move
    text: It is settled who is next only once every question of that move has been answered.
    sheet: folded
    during: [turn-moves.finally, setup-moves.finally]
    do: |
      set turn_unsettled to false
      player settles_turn

  - id: between-moves
    text: A move out of turn, or an answer, ends the turn only if it passes the turn on.
    sheet: folded
    during: [anytime-moves.finally, asked-moves.finally]
    unless: turn_unsettled
    do: player settles_turn

  - id: start
    text: The next turn starts for the player who is then to move, and for nobody who was skipped.
    sheet: folded
    during: settles_turn.start
    do: |
      while stage is turn and (turn_is_over or turn_stage is due and not turn_waits):
        if turn_is_over:
          turn_holder turn_ends
        else:
          turn turn_starts
