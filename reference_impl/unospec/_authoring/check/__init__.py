"""Finding every problem in rule and scenario files."""
