"""A second catalog in the form of `unseen_faults`, also written without sight of the kit.

Each fault is one mistake against a printed clause of `official`, and is in no other catalog.
`FRESH` gives, for each, the clause whose sentence the engine's author should read first, and others
only where their sentences state the same thing about as well. The labels are model-labelled from
the sentences alone.

The set measures the kit only as long as the kit is not tuned on it.
"""

from support.fresh_faults import penalties, plays, rounds, turns

_ENGINES = {
    name: engine
    for module in (plays, turns, penalties, rounds)
    for name, engine in vars(module).items()
    if hasattr(engine, "clauses")
}

FRESH: dict[str, tuple[str, ...]] = {fault: engine.clauses for fault, engine in _ENGINES.items()}


def fresh_engine(name):
    """A new plain engine with this fault of `FRESH`."""
    return _ENGINES[name]()
