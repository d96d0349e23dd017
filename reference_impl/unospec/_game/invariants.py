"""The `always` clauses that a table breaks."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from unospec._game.table import Table
from unospec._language.loader import is_shipped
from unospec._language.module import Clause
from unospec._semantics.errors import RuleFault


class Breach(NamedTuple):
    clause: Clause
    how: str
    """`is broken`, or what went wrong as it was tested."""
    is_own: bool
    """Whether a user's file states the invariant."""


def breaches(table: Table, excused: Container[str] = ()) -> list[Breach]:
    """The newest module's come first, since they say the most to its author."""
    rules = table.rules
    try:
        found = dict.fromkeys(reversed(table.broken_invariants()), "is broken")
    except RuleFault as fault:
        found = {fault.clause: fault.cause}
    clauses = (rules.clauses[id_] for id_ in found if id_ not in excused)
    return [Breach(it, found[it.id], not is_shipped(rules.modules[it.module])) for it in clauses]


def broken_as_given(table: Table) -> set[str]:
    """The invariants that a position in mid-round breaks by itself, so that no move is to blame."""
    return {it.clause.id for it in breaches(table)} if table["stage"] == "turn" else set()
