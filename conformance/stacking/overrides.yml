# For each ruleset: the clauses that supersede official scenarios, and what each overrides.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
format: 1
overrides:
  stacking:
    stacking.answer:
    - official.no-answer
  stacking:across=up:
    stacking.answer:
    - official.no-answer
    stacking.answer-up:
    - official.no-answer
  stacking:across=both:
    stacking.answer:
    - official.no-answer
    stacking.answer-down:
    - official.no-answer
    stacking.answer-up:
    - official.no-answer
  stacking:stacks=twos:
    stacking.answer:
    - official.no-answer
  stacking:stacks=fours:
    stacking.answer:
    - official.no-answer
