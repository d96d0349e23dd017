"""What there is to build on: the shipped modules, and a ruleset's clauses and deck."""
