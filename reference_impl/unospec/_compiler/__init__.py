"""Checked rules to a lowered form, and that to Python."""
