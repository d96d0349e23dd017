# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  seven-o:
    seven-o.name-partner: []
    seven-o.zero: []
  seven-o:swaps=sevens:
    seven-o.name-partner: []
  seven-o:swaps=zeros:
    seven-o.zero: []
