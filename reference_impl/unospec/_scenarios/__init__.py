"""Scenarios, logs, and the record of a game on the reference."""
