"""Searching a ruleset for broken invariants."""
