# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  play-on:
    play-on.next-place:
    - official.last-draw
    - shedding.going-out
    - table.count
    - table.deal-passes
    - table.during-a-round
    - table.match-over
    - table.next-round
    - table.refill
    - table.round-ends
    - table.score
    - table.team
    - table.win-match
