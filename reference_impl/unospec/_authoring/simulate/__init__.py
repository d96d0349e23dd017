"""Bots play many rounds, and statistics follow."""
