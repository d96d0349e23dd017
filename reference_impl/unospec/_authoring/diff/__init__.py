"""What differs between two rulesets, with a game for each difference."""
