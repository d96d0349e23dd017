# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  more-decks:
    more-decks.together:
    - official.accept
    - official.cut-returns
    - shedding.drawn-card
    - table.deal
    - table.nothing-left
    - table.refill
