"""The published engines' results, rule by rule, from their known-failure lists."""

from __future__ import annotations

from collections import Counter, defaultdict

from unospec._compiler.rulesets import load_rules
from unospec._conformance.published import PublishedEngine
from unospec._conformance.reports.matrix import Cell
from unospec._conformance.runner import Outcome
from unospec._rulebook.combinations import BASE
from unospec._rulebook.library import Library
from unospec._rulebook.render import render
from unospec._rulebook.sheet import lines_of, topics
from unospec._rulebook.site import Entry, Page
from unospec._scenarios.suite import Case, shipped_cases

_MARKS = {
    Outcome.FAILED: "✗",
    Outcome.ERROR: "✗",
    Outcome.ADVISORY: "≠",
    Outcome.PASSED: "✓",
    Outcome.UNSUPPORTED: "·",
}
"""The worst first."""


def results_page(engines: list[PublishedEngine], library: Library) -> Page:
    cases = shipped_cases(load_rules(BASE))
    columns = [_cells(each, cases) for each in engines]
    rows = defaultdict(list)
    for line in lines_of(load_rules(BASE)):
        cells = [column.get(line.clause.id) for column in columns]
        if any(each and each.outcome is not Outcome.UNSUPPORTED for each in cells):
            rows[topics()[line.topic]].append((line, cells))
    examples = {each.scenario.id: each for each in library.examples}
    title = "Results of real engines"
    body = render(
        "results",
        "results",
        engines=engines,
        totals=[Counter(map(each.known.outcome_of, cases)) for each in engines],
        rows=rows,
        library=library,
        examples=examples,
        marks=_MARKS,
    )
    names = [each.about["name"] for each in engines]
    contents = (("rules", "Rule by rule"), *((name, name) for name in names))
    return Page("results", title, body, contents, (Entry("", title, " ".join(names)),))


def _cells(engine: PublishedEngine, cases: list[Case]) -> dict[str, Cell]:
    """By clause. A failure counts only against the clauses that its finding says are broken."""
    outcomes = defaultdict(list)
    for case in cases:
        clauses = [clause.id for clause in case.clauses]
        if finding := engine.causes.get(case.scenario.id):
            broken = finding["clauses"]
            clauses = [each for each in clauses if each in broken] or broken[:1]
        for clause in clauses:
            outcomes[clause].append(engine.known.outcome_of(case))
    return {
        clause: Cell(min(found, key=list(_MARKS).index), found.count(Outcome.PASSED), len(found))
        for clause, found in outcomes.items()
    }
