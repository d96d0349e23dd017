"""Faults of the plain engine that were written without sight of the kit or its scenarios.

Each is one mistake against a printed clause of `official`. `UNSEEN` gives, for each, the clause
whose sentence the engine's author should read first, and another only where its sentence says the
same thing. The labels are model-labelled from the sentences alone.

The set measures the kit only as long as the kit is not tuned on it.
"""

from support.unseen_faults import penalties, plays, rounds, turns

_ENGINES = {
    engine.__name__: engine
    for module in (plays, turns, penalties, rounds)
    for engine in vars(module).values()
    if hasattr(engine, "clauses")
}

UNSEEN: dict[str, tuple[str, ...]] = {fault: engine.clauses for fault, engine in _ENGINES.items()}


def unseen_engine(fault):
    """A new plain engine with this fault of `UNSEEN`."""
    return _ENGINES[fault]()
