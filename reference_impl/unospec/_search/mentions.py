"""Which cards a clause is about, guessed from its words. It only steers a search."""

from __future__ import annotations

import re
from collections.abc import Iterable

from unospec._language.module import Clause
from unospec._language.rules import Rules

_AMOUNT = re.compile(r"(?<!rank is )(?<![\w\[-])(?<!, )\d+")
"""A number that is not a rank, as in `takes 2`."""


def cards_named(rules: Rules, clauses: Iterable[Clause]) -> frozenset[str]:
    """The cards whose name, rank or trait the clauses, or those that they lift, spell out."""
    words = _words(rules, clauses)
    return frozenset(
        face.name
        for face in rules.deck.faces
        if words & {face.face, str(face.rank), *(name for name, has in face.traits.items() if has)}
    )


def cards_bearing_on(rules: Rules, clause: Clause) -> frozenset[str]:
    """The cards that a clause names, or else those named beside its least used piece of state."""
    if cards := cards_named(rules, [clause]):
        return cards
    state = _words(rules, [clause]) & {
        variable.short_name for variable in rules.names.variables.values()
    }
    clauses = rules.clauses.values()
    users = [
        [clause for clause in clauses if name in str(clause.written)] for name in sorted(state)
    ]
    fewest: list[Clause] = min(users, key=len, default=[])
    return cards_named(rules, fewest)


def _words(rules: Rules, clauses: Iterable[Clause]) -> set[str]:
    ids = (
        id_
        for clause in clauses
        for id_ in (clause.id, *rules.clause_set.targets.get(clause.id, ()))
    )
    text = " ".join(str(part) for id_ in ids for part in rules.clauses[id_].written.values())
    return set(re.findall(r"[\w-]+", _AMOUNT.sub("", text)))
