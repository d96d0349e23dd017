"""The rulings that a finding rests on."""

from __future__ import annotations

from functools import lru_cache

from unospec._conformance.coverage import rulings_relied_on
from unospec._language.module import Clause
from unospec._language.rules import Rules
from unospec._scenarios.suite import Case, shipped_cases
from unospec._scenarios.trace import Trace, trace_of


def rulings_behind(trace: Trace) -> list[Clause]:
    acted, situations = _acted(trace), _situations(trace.rules)
    spelled_out = [ruling for ruling, clauses in situations.items() if clauses <= acted]
    return [*rulings_relied_on(trace), *spelled_out]


@lru_cache(maxsize=8)
def _situations(rules: Rules) -> dict[Clause, frozenset[str]]:
    """A ruling that follows from other clauses cannot be dropped, so its scenarios must tell.

    Its situation is the clauses that act in all of them, if no printed scenario gets that far.
    """
    rulings = [each for each in rules.clauses.values() if each.ruling and each.kind == "follows"]
    cases, found = shipped_cases(rules) if rulings else [], {}
    for ruling in rulings:
        own = [case for case in cases if ruling.module == case.file.path.parent.name]
        citing = [_traced(case) for case in own if ruling in case.clauses]
        shared = frozenset.intersection(*citing) if citing else frozenset()
        printed = (_traced(case) for case in own if not case.cites_ruling)
        is_its_own = any(id_.startswith(f"{ruling.module}.") for id_ in shared)
        if is_its_own and not any(shared <= each for each in printed):
            found[ruling] = shared
    return found


def _traced(case: Case) -> frozenset[str]:
    return _acted(trace_of(case.scenario, case.file.rules, traced=True))


def _acted(trace: Trace) -> frozenset[str]:
    return frozenset(id_ for beat in trace.beats for id_ in beat.acted)
