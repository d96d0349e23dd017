"""Recorded games: the JSON Lines that `simulate --log` writes and `audit` and `identify` read."""
