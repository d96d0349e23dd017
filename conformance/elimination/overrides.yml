# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  elimination:
    elimination.own-points:
    - classic-deck.draw-twos
    - classic-deck.numbers
    - classic-deck.reverses
    - classic-deck.skips
    - classic-deck.wild-draw-fours
    - classic-deck.wilds
    - classic-deck.zeros
    - table.count
    - table.match-over
    - table.score
    - table.team
    - table.win-match
