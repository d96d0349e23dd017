# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  free-lead:
    free-lead.no-opening-card:
    - official.cut-first
    - official.opening-draw-four
    - official.opening-draw-two
    - official.opening-reverse
    - official.opening-skip
    - official.opening-wild
    - shedding.choose
    - shedding.chosen-color
    - shedding.opening-again
    - shedding.opening-card
    - shedding.opening-color
    - table.deal
    - table.deal-hands
    - table.first-turn
    - table.one-deal
