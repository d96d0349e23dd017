"""A game in progress: moves, views, saving and bots."""
