"""Several engines side by side, rule by rule."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from unospec._conformance.findings import rule_text
from unospec._conformance.reports.report import Report
from unospec._conformance.runner import Outcome, Result

_WORST_FIRST = (
    Outcome.FAILED,
    Outcome.ERROR,
    Outcome.ADVISORY,
    Outcome.PASSED,
    Outcome.UNSUPPORTED,
)


@dataclass(frozen=True, slots=True)
class Cell:
    outcome: Outcome
    passed: int
    total: int


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    text: str
    cells: list[Cell | None]

    @property
    def all_passed(self) -> bool:
        return all(cell is None or cell.outcome is Outcome.PASSED for cell in self.cells)


def rule_rows(reports: list[Report]) -> list[Row]:
    """A row for each clause. A failure counts against its finding's clause alone."""
    texts: dict[str, str] = {}
    results: dict[tuple[str, int], list[Result]] = defaultdict(list)
    for column, report in enumerate(reports):
        blamed = {id(r): [f.clause] for f in report.findings if f.clause for r in f.results}
        for result in report.results:
            if result.outcome is Outcome.SUPERSEDED:
                continue
            clauses = blamed.get(id(result), result.clauses)
            scenario = result.case.scenario
            about = {c.id: rule_text(result, c) for c in clauses} or {scenario.id: scenario.title}
            texts.update(about)
            for name in about:
                results[name, column].append(result)
    return [
        Row(name, texts[name], [_cell(results[name, column]) for column in range(len(reports))])
        for name in sorted(texts)
    ]


def _cell(results: list[Result]) -> Cell | None:
    outcomes = [result.outcome for result in results]
    if not outcomes:
        return None
    return Cell(
        min(outcomes, key=_WORST_FIRST.index), outcomes.count(Outcome.PASSED), len(outcomes)
    )
