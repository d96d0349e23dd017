"""Measuring a suite by the mutated rules that it notices."""
