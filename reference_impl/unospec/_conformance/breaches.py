"""The invariants that a scenario's moves break on the reference."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from unospec._game.invariants import Breach, breaches, broken_as_given
from unospec._game.table import Table
from unospec._scenarios.scenario import Attempt
from unospec._scenarios.suite import Case
from unospec._scenarios.trace import Trace
from unospec._semantics.errors import IllegalMove, RuleFault


def breaches_in(case: Case, trace: Trace, seed: int) -> Iterator[tuple[int, Breach]]:
    """Each invariant that breaks, with the place from 0 of the first step after which it does."""
    table = Table.load(trace.rules, trace.position, seed)
    excused = broken_as_given(table)
    if not case.widened:  # The author of the position is that of the invariant.
        excused -= {it.clause.id for it in breaches(table) if it.is_own} if excused else set()
    for index, step in enumerate(case.scenario.steps):
        if isinstance(step, Attempt) and step.kind != "reject":
            with suppress(IllegalMove, RuleFault):
                table.apply(step.move)
                for breach in breaches(table, excused):
                    excused.add(breach.clause.id)
                    yield index, breach
