"""Playing a ruleset in unusual ways, and shrinking a game to what matters in it."""
