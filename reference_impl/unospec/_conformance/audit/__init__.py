"""Finding the first fault in each recorded game."""
