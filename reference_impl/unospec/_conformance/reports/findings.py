"""Grouping the scenarios that went wrong, so that one fault reads as one finding."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

from unospec._conformance.coverage import covers
from unospec._conformance.runner import Outcome, Result
from unospec._engines.states import source_of
from unospec._language.module import Clause
from unospec._scenarios.scenario import Attempt, Step
from unospec._scenarios.trace import trace_of

_TELLING = 0.3
"""A clause explains scenarios that do not cite it, if their symptom follows it this often."""
_ALIKE = 0.5
"""Two failures with one symptom have one cause, if they share this much of their last move."""


@dataclass(frozen=True, slots=True)
class Finding:
    outcome: Outcome
    clause: Clause | None
    results: list[Result]
    """The plainest example first."""

    @property
    def rules(self) -> str:
        return self.results[0].case.rules.expression

    @property
    def text(self) -> str:
        """The rule's sentence, or the error."""
        first = self.results[0]
        if first.run.error:
            return first.run.error.message
        return sentence(first, self.clause) if self.clause else first.case.scenario.title


def sentence(result: Result, clause: Clause) -> str:
    case = result.case
    return (case.rules if clause.id in case.rules.clauses else case.file.rules).sentence(clause)


def findings_in(results: list[Result]) -> list[Finding]:
    errors: dict[str, list[Result]] = defaultdict(list)
    by_rules: dict[int, list[Result]] = defaultdict(list)
    for result in results:
        if result.run.error:
            errors[result.run.error.message].append(result)
        elif result.outcome in (Outcome.PASSED, Outcome.FAILED, Outcome.ADVISORY):
            by_rules[id(result.case.rules)].append(result)
    found = [Finding(Outcome.ERROR, None, group) for group in errors.values()]
    for judged in by_rules.values():
        if any(result.run.differences for result in judged):
            found += _Grouping(judged).findings()
    return sorted(found, key=lambda finding: finding.outcome is Outcome.ADVISORY)


class _Evidence:
    """What one judged scenario says about the clauses."""

    def __init__(self, result: Result) -> None:
        self.result = result
        trace = trace_of(result.case.scenario, result.case.rules, traced=True)
        step = result.run.failed_step
        beats = trace.beats[: None if step is None else step + 1]
        # A scenario that fails while it is still setting its stage says nothing of what it cites.
        self.tested = {
            clause.id: clause
            for clause in result.clauses
            if step is None or covers(trace, clause.id, by_step=step)
        }
        self.last_acted = next((set(beat.acted) for beat in reversed(beats) if beat.acted), set())
        last = beats[-1].step
        self.move = last.move.name if isinstance(last, Attempt) else None
        self.symptom = {
            _probes(last)[0] if self.move else source_of(re.split(r"\W", each.field)[0])
            for each in result.run.differences
        }
        self.exposed: set[tuple[str, str]] = set()
        """Each clause, with each probe that was made once it had acted."""
        acted: set[str] = set()
        for beat in beats:
            acted.update(beat.acted)
            self.exposed.update(product(acted, _probes(beat.step)))
        self.shown = set(product(acted, self.symptom))
        """The same pairs, for the probes that failed."""

    def is_about(self, name: str) -> bool:
        return name in self.tested and self.result.clauses[0].id == name

    def likeness(self, other: _Evidence) -> float:
        if self.symptom.isdisjoint(other.symptom):
            return 0
        both = self.last_acted & other.last_acted
        return (1 + len(both)) / (1 + len(self.last_acted | other.last_acted))


_Group = tuple[Outcome, Clause | None, list[_Evidence]]


class _Grouping:
    """Picks, again and again, the clause that best explains the failures still unexplained."""

    def __init__(self, judged: list[Result]) -> None:
        self._all = [_Evidence(result) for result in judged]
        self._left = [each for each in self._all if each.symptom]
        self._exposed = Counter(pair for each in self._all for pair in each.exposed)
        self._shown = Counter(pair for each in self._left for pair in each.shown)
        tested = Counter(name for each in self._all for name in each.tested)
        failed = Counter(name for each in self._left for name in each.tested)
        self._fail_when_tested = {name: failed[name] / tested[name] for name in failed}

    def findings(self) -> list[Finding]:
        groups = [*self._by_clause(Outcome.FAILED), *self._by_clause(Outcome.ADVISORY)]
        for stray in self._left:
            self._place(stray, groups)
        return [Finding(kind, clause, [e.result for e in group]) for kind, clause, group in groups]

    def _by_clause(self, outcome: Outcome) -> Iterator[_Group]:
        while suspects := {
            name: clause
            for each in self._left
            for name, clause in each.tested.items()
            if each.result.outcome is outcome and (clause.ruling or outcome is Outcome.FAILED)
        }:
            name = max(suspects, key=self._merit)
            group = self._explained(name)
            group.sort(key=partial(_obscurity, name, outcome))
            self._left = [each for each in self._left if each not in group]
            yield outcome, suspects[name], group

    def _place(self, stray: _Evidence, groups: list[_Group]) -> None:
        """Add it to the finding that looks most like it, or else start one."""
        outcome, rules = stray.result.outcome, stray.result.case.rules
        fitting = [group for kind, _, group in groups if kind in (outcome, Outcome.FAILED)]
        nearest = max(fitting, key=lambda group: stray.likeness(group[0]), default=None)
        if nearest and stray.result.clauses and stray.likeness(nearest[0]) >= _ALIKE:
            nearest.append(stray)
            return
        clause = next((c for c in stray.result.clauses if c.ruling), None)
        clause = clause or next(iter(stray.result.clauses), None)
        if clause and outcome is Outcome.FAILED and f"do {stray.move}" in stray.symptom:
            clause = rules.find_clause(rules.moves[stray.move or ""].clause)
        same = (group for kind, its, group in groups if clause and (kind, its) == (outcome, clause))
        if group := next(same, None):
            group.append(stray)
        else:
            groups.append((outcome, clause, [stray]))

    def _explained(self, name: str) -> list[_Evidence]:
        return [
            each
            for each in self._left
            if name in each.tested or self._suspicion(name, each) >= _TELLING
        ]

    def _merit(self, name: str) -> tuple[float, int]:
        group = self._explained(name)
        suspicion = sum(
            self._suspicion(name, each) ** 2 + (name in each.tested) / 4 for each in group
        )
        return suspicion * self._fail_when_tested[name] ** 0.5, sum(e.is_about(name) for e in group)

    def _suspicion(self, name: str, each: _Evidence) -> float:
        """How often this scenario's symptom shows, wherever it is probed after that clause."""
        pairs = ((name, probe) for probe in each.symptom)
        shares = (
            self._shown[p] / max(self._exposed[p], self._shown[p]) for p in pairs if p in each.shown
        )
        return max(shares, default=0)


def _probes(step: Step) -> list[str]:
    """What a step finds out: some fields of the state, or whether a move is made or refused."""
    if isinstance(step, Attempt):
        return [f"{step.kind} {step.move.name}"]
    return [source_of(field) for field in step.fields]


def _obscurity(name: str, outcome: Outcome, each: _Evidence) -> tuple[bool, bool, bool, int]:
    other, steps = each.result.outcome is not outcome, len(each.result.run.lines)
    return other, not each.is_about(name), name not in each.tested, steps
