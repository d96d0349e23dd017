"""Faults of the plain engine that were written without sight of the kit or its scenarios.

Each is one mistake against a printed clause of `official`. `UNSEEN` gives, for each, the clause
whose sentence the engine's author should read first, and another only where its sentence says the
same thing. The labels are model-labelled from the sentences alone.

The kit has since been tuned on it, so it no longer shows how the kit fares on new faults.
"""

from support.planted_faults import faulty_engines
from support.unseen_faults import penalties, plays, rounds, turns

_ENGINES = faulty_engines(plays, turns, penalties, rounds)

UNSEEN: dict[str, tuple[str, ...]] = {fault: engine.clauses for fault, engine in _ENGINES.items()}


def unseen_engine(fault):
    """A new plain engine with this fault of `UNSEEN`."""
    return _ENGINES[fault]()
