# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  draw-until-playable:
    draw-until-playable.keep-drawing:
    - official.cut-first
    - official.guilty
    - shedding.draw
    - shedding.draw-one
    - table.top-card
