# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  instant-penalty:
    instant-penalty.at-once:
    - official.guilt-is-fixed
    - official.too-late-after-penalty
    - uno-call.call-uno
    - uno-call.catch
    - uno-call.late-call
    - uno-call.missed-call
    - uno-call.must-call
    - uno-call.too-late
