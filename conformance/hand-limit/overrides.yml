# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  hand-limit:
    hand-limit.no-more:
    - shedding.draw-one
    - table.refill
