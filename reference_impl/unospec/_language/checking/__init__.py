"""Checking names and types, and planning each move."""
