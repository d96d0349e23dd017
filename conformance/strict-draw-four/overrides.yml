# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  strict-draw-four:
    strict-draw-four.no-bluff:
    - official.after-guilty
    - official.bluff
    - official.challenge
    - official.guilt-is-fixed
    - official.guilty
    - official.innocent
    - official.last-unchallenged
    - official.lawful
    - official.one-chance
    - official.show-hand
    - official.verdict
