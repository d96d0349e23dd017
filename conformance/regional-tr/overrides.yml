# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  regional-tr:
    official.cut-for-start:
    - official.cut
    - official.cut-for-deal
    - official.cut-order
    official.opening-keeps-turn:
    - official.lose-turn
    - official.opening-draw-two
    official.opening-reverse-right:
    - official.opening-reverse
    stacking.answer:
    - official.no-answer
    strict-draw-four.no-bluff:
    - official.after-guilty
    - official.bluff
    - official.challenge
    - official.guilty
    - official.innocent
    - official.last-unchallenged
    - official.lawful
    - official.one-chance
    - official.show-hand
    - official.verdict
    uno-call.missed-call:
    - official.guilt-is-fixed
    - table.refill
    - uno-call.catch
    - uno-call.missed-call
    - uno-call.must-call
