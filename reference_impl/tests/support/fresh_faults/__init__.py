"""A second catalog in the form of `unseen_faults`, also written without sight of the kit.

Each fault is one mistake against a printed clause of `official`, and is in no other catalog.
`FRESH` gives, for each, the clause whose sentence the engine's author should read first, and others
only where their sentences state the same thing about as well. The labels are model-labelled from
the sentences alone.

The kit has since been tuned on it, so it no longer shows how the kit fares on new faults.
"""

from support.fresh_faults import penalties, plays, rounds, turns
from support.planted_faults import faulty_engines

_ENGINES = faulty_engines(plays, turns, penalties, rounds)

FRESH: dict[str, tuple[str, ...]] = {fault: engine.clauses for fault, engine in _ENGINES.items()}


def fresh_engine(name):
    """A new plain engine with this fault of `FRESH`."""
    return _ENGINES[name]()
