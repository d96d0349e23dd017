"""From the scenarios that went wrong to findings, one for each cause."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace

from unospec._conformance.house_rules import house_rule_behind
from unospec._conformance.runner import Outcome, Result, is_reachable
from unospec._engines.engine import Engine
from unospec._engines.states import Difference
from unospec._language.module import Clause
from unospec._referee.departure import Departure, Kind
from unospec._referee.judge import Judge, Verdict
from unospec._referee.rulings import excusing_ruling

_EXAMPLES_COMPARED = 6


@dataclass(slots=True)
class Finding:
    outcome: Outcome
    clause: Clause | None
    results: list[Result] = field(default_factory=list)
    """The plainest example first."""
    sentence: str = ""
    """What the engine does, and when. Empty where the scenario itself may be wrong."""
    house_rule: str = ""
    """The shipped house rule or parameter that does the same."""

    @property
    def rules(self) -> str:
        return self.results[0].case.rules.expression

    @property
    def text(self) -> str:
        """The rule's sentence, or the error."""
        first = self.results[0]
        if first.run.error:
            return first.run.error.message
        return rule_text(first, self.clause) if self.clause else first.case.scenario.title


def rule_text(result: Result, clause: Clause) -> str:
    case = result.case
    return (case.rules if clause.id in case.rules.clauses else case.file.rules).sentence(clause)


def explanation(sentence: str, clause: Clause | None, text: str, house_rule: str = "") -> list[str]:
    """The lines under a finding's heading, in any report. `text` is the clause's sentence."""
    kind = "setting" if "=" in house_rule else "house rule"
    lines = (
        sentence,
        text and (f"The rule: {text}" if sentence else text),
        clause and clause.ruling and f"This is a ruling, not a printed rule: {clause.ruling}",
        house_rule and f"This is the {kind} {house_rule}.",
    )
    return [line for line in lines if line]


def judged(
    results: Sequence[Result],
    engine: Engine | None = None,
    may_fail: Callable[[Result], bool] = lambda result: True,
    *,
    house_rules: bool = True,
) -> tuple[list[Result], list[Finding]]:
    """The final results, and their findings. A live `engine` is asked what each fault depends on.

    A fault that the referee saw, and that no step noticed, fails the scenarios in which it shows.
    That is so only if no other scenario fails for it, and only for those that `may_fail`.
    """
    grouping, final = _Grouping(Judge(engine)), list(results)
    for result in sorted((result for result in results if result.run.broke), key=_obscurity):
        grouping.add(result)
    noticed = set(grouping.found)
    for at, result in enumerate(results):
        unnoticed = _unnoticed(result) if may_fail(result) else None
        if unnoticed and grouping.key(unnoticed) not in noticed:
            grouping.add(unnoticed)
            final[at] = unnoticed
    findings = (
        grouping.with_house_rules() if engine and house_rules else list(grouping.found.values())
    )
    order = (Outcome.ERROR, Outcome.FAILED, Outcome.ADVISORY)
    return final, sorted(findings, key=lambda it: (order.index(it.outcome), -len(it.results)))


class _Grouping:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self.found: dict[Hashable, Finding] = {}
        self._verdicts: dict[int, Verdict] = {}

    def key(self, result: Result) -> Hashable:
        if result.run.error:
            return result.outcome, result.run.error.message
        clause = self._clause(result)
        about = clause.id if clause else result.case.scenario.id
        return result.outcome, result.case.rules, about, bool(result.departure)

    def add(self, result: Result) -> None:
        if (key := self.key(result)) not in self.found:
            clause = None if result.run.error else self._clause(result)
            self.found[key] = Finding(result.outcome, clause)
            if result.departure:
                self.found[key].sentence = self._verdict(result.departure, result).sentence
        self.found[key].results.append(result)

    def with_house_rules(self) -> list[Finding]:
        """The findings, of which those that one house rule explains in one move are one."""
        findings: dict[Hashable, Finding] = {}
        for key, finding in sorted(self.found.items(), key=lambda item: -len(item[1].results)):
            first, examples = finding.results[0], self._examples(finding)
            if first.departure:
                alike = (it for it in self.found.values() if it is not finding)
                others = [
                    e for it in alike if it.rules == finding.rules for e in self._examples(it)
                ]
                verdict = self._verdict(first.departure, first)
                finding.house_rule = house_rule_behind(verdict, examples, others)
                if finding.house_rule:
                    move = verdict.trials.scene.moves[-1].name, first.departure.kind
                    key = finding.outcome, finding.rules, finding.house_rule, move
            if (kept := findings.setdefault(key, finding)) is not finding:
                kept.results += finding.results
        return list(findings.values())

    def _examples(self, finding: Finding) -> list[Departure]:
        return [it.departure for it in finding.results[:_EXAMPLES_COMPARED] if it.departure]

    def _clause(self, result: Result) -> Clause | None:
        if result.departure:
            return result.ruling or self._verdict(result.departure, result).clause
        if result.invariant:
            return result.invariant
        rulings = (clause for clause in result.clauses if clause.ruling)
        return next(rulings, next(iter(result.clauses), None))

    def _verdict(self, departure: Departure, result: Result) -> Verdict:
        if id(departure) not in self._verdicts:
            self._verdicts[id(departure)] = self._judge.verdict(departure, result.run.seed)
        return self._verdicts[id(departure)]


def _unnoticed(result: Result) -> Result | None:
    """The result as a failure, if the engine broke a printed rule and no step noticed."""
    run = result.run
    if run.broke or not run.departures or not is_reachable(result.case):
        return None
    line, departure = run.departures[0]
    if excusing_ruling(departure):
        return None
    verdicts = ("made", "refused") if departure.kind is Kind.REFUSED else ("refused", "made")
    run = run.failed_at(line, [*departure.differences] or [Difference("move", *verdicts)])
    return replace(result, outcome=Outcome.FAILED, run=run, departure=departure)


def _obscurity(result: Result) -> tuple[int, int]:
    steps = result.departure.candidate.steps if result.departure else ()
    return len(steps), len(result.run.lines)
