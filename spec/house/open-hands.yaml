# yaml-language-server: $schema=../schemas/rule.schema.json
unospec: 1
module: open-hands
title: Open hands
text: Hands lie face up on the table.
extends: official
sources:
  - {title: Public UNO programs}
excludes:
  spin: The cards for a War are staked face down, and open hands would give them away.
parameters:
  open_at: {default: 1000, min: 1, max: 1000, text: The largest hand that lies face up. By default all do.}
state:
  face_up: {per: seat, type: cards, seen_by: everyone, text: "A player's hand, if it lies face up."}
clauses:
  - id: face-up
    topic: setup
    text: Hands of {open_at} cards or fewer lie face up.
    during:
      - turn-moves.finally
      - anytime-moves.finally
      # A move that waits for an answer, or that ends the round, does not get that far.
      - deal.start
      - play.call
      - wins.match
    do: |
      for each seat in seats:
        set seat.face_up to if seat.hand.size <= open_at then seat.hand else []
