# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  official:cut=starter:
    official.cut-for-start:
    - official.cut
    - official.cut-for-deal
    - official.cut-order
  official:hand_size=10:
    table.deal-hands:
    - official.opening-draw-four
    - official.opening-draw-two
    - official.opening-reverse
    - official.opening-skip
    - official.opening-wild
    - shedding.opening-again
    - shedding.opening-card
    - table.deal
    - table.deal-hands
    - table.deal-passes
    - table.next-round
    - table.one-deal
  official:hand_size=12:
    table.deal-hands:
    - official.opening-draw-four
    - official.opening-draw-two
    - official.opening-reverse
    - official.opening-skip
    - official.opening-wild
    - shedding.opening-again
    - shedding.opening-card
    - table.deal
    - table.deal-hands
    - table.deal-passes
    - table.next-round
    - table.one-deal
  official:hand_size=5:
    table.deal-hands:
    - official.opening-draw-four
    - official.opening-draw-two
    - official.opening-reverse
    - official.opening-skip
    - official.opening-wild
    - shedding.opening-again
    - shedding.opening-card
    - table.deal
    - table.deal-hands
    - table.deal-passes
    - table.next-round
    - table.one-deal
  official:held_wild=guilty:
    official.wild-counts:
    - official.innocent
    - official.last-unchallenged
  official:last_draw=free:
    official.last-draw:
    - official.last-draw
    - official.last-unchallenged
    - table.refill
    - table.win-match
  official:opening=colored:
    official.opening-colored:
    - official.opening-wild
    - shedding.choose
    - shedding.chosen-color
  official:opening=ignore:
    official.opening-ignored:
    - official.no-answer
    - official.opening-draw-two
    - official.opening-reverse
    - official.opening-skip
  official:opening=number:
    official.opening-number:
    - official.opening-draw-two
    - official.opening-reverse
    - official.opening-skip
    - official.opening-wild
    - shedding.choose
    - shedding.chosen-color
    - shedding.opening-again
  official:opening_draw_two=keep-turn:
    official.opening-keeps-turn:
    - official.lose-turn
    - official.opening-draw-two
  official:opening_reverse=left:
    official.opening-reverse-left:
    - official.opening-reverse
  official:opening_reverse=right:
    official.opening-reverse-right:
    - official.opening-reverse
  official:target=1000:
    table.win-match:
    - table.match-over
    - table.win-match
  official:target=250:
    table.win-match: []
  official:two_player_reverse=plain:
    official.two-player-reverse:
    - official.two-player-reverse
  official:uno_penalty=1:
    uno-call.missed-call:
    - official.guilt-is-fixed
    - table.refill
    - uno-call.catch
    - uno-call.missed-call
    - uno-call.must-call
  official:uno_penalty=4:
    uno-call.missed-call:
    - official.guilt-is-fixed
    - uno-call.catch
    - uno-call.missed-call
    - uno-call.must-call
  official:wild_points=40:
    classic-deck.wilds:
    - classic-deck.wilds
    - table.win-match
