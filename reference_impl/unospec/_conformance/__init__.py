"""Checking an engine: test, fuzz, audit and identify, and their reports."""
