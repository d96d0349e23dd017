"""Which house rules and parameter values explain an engine, or a log of its games."""
