"""Which clauses a scenario covers: those without which, or with which always on, it fails."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from unospec._compiler.dead_clauses import dead_clauses
from unospec._conformance.scenario_run import play
from unospec._engines.reference import ReferenceEngine
from unospec._errors import InputError
from unospec._language.module import Clause, Module
from unospec._language.rules import Rules
from unospec._referee.rulings import without
from unospec._scenarios.suite import Case
from unospec._scenarios.trace import Trace, trace_of

_SEED = 1


def fails_under(trace: Trace, changed: Rules | None) -> bool:
    """Whether the scenario fails on other rules. None stands for rules that do not even load."""
    if changed is None:
        return True
    if changed.deck.counts != trace.rules.deck.counts:
        given = trace.scenario.given
        if given.named_cards(trace.rules).keys() - changed.deck.counts.keys():
            return True
        trace = replace(trace, position=given.position(changed))
    return not play(replace(trace, rules=changed), ReferenceEngine(), _SEED).passed


def covers(trace: Trace, id_: str) -> bool:
    """For a scenario that passes: whether it fails once the clause is dropped or always applies."""
    changes = (change(trace.rules, id_) for change in (without, _forced))
    return any(changed is not trace.rules and fails_under(trace, changed) for changed in changes)


def droppable_rulings(rules: Rules) -> list[Clause]:
    """The rulings with an effect of their own: not dormant, nor following from other clauses."""
    rulings = (c for c in rules.clauses.values() if c.ruling and c.kind != "follows")
    return [c for c in rulings if c.id not in dead_clauses(rules) and c.id not in rules.checks]


def rulings_relied_on(trace: Trace) -> Iterator[Clause]:
    """For a scenario that passes: the rulings without which it fails."""
    rules = trace.rules
    rulings = droppable_rulings(rules)
    # Most scenarios hold with no ruling at all, which takes one changed ruleset to see.
    if fails_under(trace, without(rules, *(clause.id for clause in rulings))):
        for clause in rulings:
            changed = without(rules, clause.id)
            if changed and fails_under(trace, changed):
                yield clause


@dataclass
class Coverage:
    covered: set[str] = field(default_factory=set)
    """The clauses that some scenario both cites and covers."""
    checks: set[str] = field(default_factory=set)
    """The clauses that change no game, so that no scenario can cover them."""
    failing: list[Case] = field(default_factory=list)
    idle_citations: list[tuple[Case, Clause]] = field(default_factory=list)
    uncited_rulings: list[tuple[Case, Clause]] = field(default_factory=list)
    """A correct engine could be told that it fails these scenarios."""

    def uncovered(self, modules: Iterable[Module]) -> list[Clause]:
        settled = self.covered | self.checks
        return [c for module in modules for c in module.clauses if c.id not in settled]


def measure(cases: Iterable[Case]) -> Coverage:
    coverage = Coverage()
    for case in sorted(cases, key=lambda case: case.rules.expression):
        coverage.checks |= case.rules.checks
        trace = trace_of(case.scenario, case.rules)
        if fails_under(trace, case.rules):
            coverage.failing.append(case)
            continue
        for clause in case.clauses:
            if clause.id in case.rules.checks:
                continue
            if covers(trace, clause.id):
                coverage.covered.add(clause.id)
            else:
                coverage.idle_citations.append((case, clause))
        if not case.cites_ruling:
            coverage.uncited_rulings += ((case, ruling) for ruling in rulings_relied_on(trace))
    return coverage


@lru_cache(maxsize=256)
def _forced(rules: Rules, id_: str) -> Rules | None:
    """The same rules if the clause always applies as it is."""
    try:
        return rules.forcing(id_) or rules
    except InputError:
        return None
