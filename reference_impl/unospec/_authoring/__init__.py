"""A rule author's tools: check, verify, diff, simulate and mutate."""
