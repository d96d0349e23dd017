"""Composing modules into one set of clauses and names."""
