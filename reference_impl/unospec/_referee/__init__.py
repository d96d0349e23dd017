"""Following an engine, and judging where it departs from the rules."""
