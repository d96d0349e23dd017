# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  no-call:
    no-call.no-catch:
    - official.guilt-is-fixed
    - uno-call.call-uno
    - uno-call.catch
    - uno-call.late-call
    - uno-call.missed-call
    - uno-call.must-call
