"""The protocol, adapters as subprocesses, and the reference as an engine."""
