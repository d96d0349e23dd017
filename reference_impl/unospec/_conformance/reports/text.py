"""The report for a terminal. Each line comes with a Rich style."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from unospec._conformance.findings import Finding, explanation, rule_text
from unospec._conformance.reports.matrix import rule_rows
from unospec._conformance.reports.report import Report
from unospec._conformance.runner import Outcome, Result, is_reachable
from unospec._engines.states import spelled
from unospec._errors import shorten
from unospec._scenarios.scenario import Attempt, Step
from unospec._scenarios.trace import trace_of

Line = tuple[str, str]
_BLANK = ("", "")
_STYLES = {Outcome.FAILED: "bold red", Outcome.ERROR: "bold red", Outcome.ADVISORY: "bold yellow"}
_MOST_LISTED = 8
_MOST_CARDS = 12
_MOST_DIFFERENCES = 2


def report_lines(report: Report, *, full: bool = False) -> Iterator[Line]:
    """Each finding with one example, or in `full` with every scenario; then the summary."""
    rulesets = report.rulesets
    against = ", ".join(rulesets) if 0 < len(rulesets) <= 3 else f"{len(rulesets)} rulesets"
    yield f"{report.engine} against {against}", "bold"
    for finding in report.findings:
        news = [r for r in finding.results if report.known is None or report.spoils(r)]
        if news:
            yield _BLANK
            yield from _finding(report, replace(finding, results=news), full)
    for section in (_lacks, _superseded, _by_adapter, _changes):
        if lines := list(section(report, full)):
            yield _BLANK
            yield from lines
    yield _BLANK
    yield from ((note, "yellow") for note in report.notes)
    yield summary_line(report), "bold green" if report.ok else "bold red"


def summary_line(report: Report) -> str:
    counts = [f"{n} {name}" for name, n in report.summary.items() if n or name == Outcome.PASSED]
    line = ", ".join(counts)
    if not report.summary[Outcome.PASSED]:
        return f"{line}: no scenario passed"
    if report.known is None:
        return line
    changed = sum(map(report.spoils, report.results)) + len(report.gone)
    return f"{line}: {changed} not as on record" if changed else f"{line}: all as on record"


def finding_lines(finding: Finding) -> list[str]:
    """What a finding says under its heading."""
    text = finding.text if finding.clause else ""
    lines = explanation(finding.sentence, finding.clause, text, finding.house_rule)
    if finding.outcome is Outcome.ADVISORY and not is_reachable(finding.results[0].case):
        lines.append("No game reaches this position, which lacks part of the deck.")
    return lines


def failure_lines(report: Report, result: Result) -> Iterator[str]:
    """All that it takes to understand one scenario that went wrong."""
    scenario, run = result.case.scenario, result.run
    yield f"{scenario.id}: {scenario.title}" if scenario.title else scenario.id
    if report.request.paths and scenario.place:
        yield f"  in {scenario.place}"
    yield from (f"  {line}" for line in position_lines(result))
    for place, line in enumerate(run.lines):
        number = "" if line.index is None else f"{line.index + 1}."
        remark = {"failed": "  <- here", "held": "", "made": ""}.get(line.mark, f"  ({line.mark})")
        departure = result.departure if line.mark != "failed" else None
        departs = departure and any(
            it is departure and place == seen for seen, it in run.departures
        )
        yield f"  {number:>3} {line.text}{'  <- the engine departs' if departs else remark}"
        for found in departure.differences[:_MOST_DIFFERENCES] if departure and departs else ():
            yield f"        {shorten(str(found), 200)}"
    yield from (f"        {difference}" for difference in run.differences)
    if run.error and (at := run.failed_step) is not None and _is_illegal(scenario.steps[at]):
        yield "        This move is illegal. If the error is a refusal, reply 'rejected' instead."
    yield f"  rerun: {report.request.rerun(result)}"


def position_lines(result: Result) -> Iterator[str]:
    position = result.case.scenario.given.position(result.case.rules)
    for seat, hand in enumerate(position["hands"] if position["stage"] != "new" else ()):
        yield f"seat {seat:<3} {_pile(hand, _MOST_CARDS)}"
    if position["discard"]:
        yield f"discard  {_pile(position['discard'], 3)}"
    yield f"draw     {_pile(position['draw'], max(len(result.case.scenario.given.draw), 3))}"
    yield situation(position)


def situation(position: dict[str, object]) -> str:
    """The position's fields that are not cards."""
    keys = ["color", "turn", "direction"] if position["stage"] == "turn" else ["stage", "players"]
    keys += ["dealer", *(key for key in ("extra", "chance") if key in position)]
    if isinstance(scores := position["scores"], list) and any(scores):
        keys.append("scores")
    return ", ".join(f"{key} {spelled(position[key])}" for key in keys)


def trace_lines(report: Report) -> Iterator[Line]:
    """The clauses that applied at each step on the reference."""
    for result in report.results:
        if result.outcome is Outcome.SUPERSEDED:
            continue
        yield f"{result.case.scenario.id}: {result.outcome}", "bold"
        rules = result.case.rules
        for number, taken in enumerate(trace_of(result.case.scenario, rules, traced=True).steps, 1):
            yield f"  {number}. {taken.step}", ""
            for name in taken.acted:
                verb = "refused by " if name == taken.refusal else ""
                text = rules.sentence(rules.clauses[name]) if name in rules.clauses else ""
                yield f"       {verb}{name}: {text}", "dim"
        yield _BLANK


def matrix_lines(reports: list[Report]) -> Iterator[Line]:
    """One row for each rule that some engine does not pass, and one column for each engine."""
    rows = [row for row in rule_rows(reports) if not row.all_passed]
    table = [["rule", *(shorten(report.engine, 24) for report in reports)]]
    table += [[row.name, *(cell.outcome if cell else "-" for cell in row.cells)] for row in rows]
    table += [[], *([f"scenarios {o}", *(str(r.summary[o]) for r in reports)] for o in Outcome)]
    widths = [max(len(row[at]) for row in table if row) for at in range(len(table[0]))]
    for row in table:
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=False))
        yield "  ".join(cells).rstrip(), "bold" if row is table[0] else ""


def _finding(report: Report, finding: Finding, full: bool) -> Iterator[Line]:
    first, *others = finding.results
    subject = finding.clause.id if finding.clause else first.case.scenario.id
    if first.run.error:
        subject = finding.text
    elif len(report.rulesets) > 1:
        subject += f" under {finding.rules}"
    count = f" ({len(finding.results)} scenarios)" if others else ""
    yield f"{finding.outcome.upper()} {subject}{count}", _STYLES[finding.outcome]
    lines = finding_lines(finding)
    yield from ((f"  {line}", "" if at else "bold") for at, line in enumerate(lines))
    if first.run.error and first.run.error.log:
        yield "  The end of the engine's log:", ""
        yield from (
            (f"  | {shorten(line, 300)}", "dim") for line in first.run.error.log.split("\n")
        )
    if not report.greeted:
        return
    for result in finding.results if full else [first]:
        yield _BLANK
        yield from ((f"  {line}", "") for line in failure_lines(report, result))
        for clause in result.clauses:
            if clause != finding.clause:
                yield f"    also cites {clause.id}: {rule_text(result, clause)}", "dim"
    if others and not full:
        yield _BLANK
        yield "  Also (--full shows each):", ""
        for result in others[:_MOST_LISTED]:
            how = "".join(
                f": {shorten(str(difference), 90)}" for difference in result.run.differences[:1]
            )
            yield f"    {result.case.scenario.id}{how}", ""
        if len(others) > _MOST_LISTED:
            yield f"    and {len(others) - _MOST_LISTED} more", ""


def _lacks(report: Report, full: bool) -> Iterator[Line]:
    if report.lacks:
        yield "Unsupported, for lack of:", "bold"
    for need, count in report.lacks.items():
        yield f"  {need} ({count})" + (f": {_ids(report.lacking(need), full)}" if full else ""), ""


def _superseded(report: Report, full: bool) -> Iterator[Line]:
    if report.superseding:
        yield "Superseded, and so not run:", "bold"
    for clause, results in report.superseding.items():
        yield f"  by {clause} ({len(results)}): {_ids(results, full)}", ""


def _by_adapter(report: Report, full: bool) -> Iterator[Line]:
    if results := report.passed_by_adapter:
        yield f"Passed on a refusal by the adapter, not the engine ({len(results)}):", "bold"
        yield f"  {_ids(results, full)}", ""


def _changes(report: Report, _full: bool) -> Iterator[Line]:
    changed = list(filter(report.spoils, report.results))
    if report.known is not None and (changed or report.gone) and report.greeted:
        yield f"Not as recorded in {report.known.path} (see --update-known-failures):", "bold red"
        for result in changed:
            was = report.on_record(result)
            yield f"  {result.case.scenario.id}: {was} before, {result.outcome} now", ""
        yield from ((f"  {change}", "") for change in report.gone)


def _is_illegal(step: Step) -> bool:
    return isinstance(step, Attempt) and step.kind == "reject"


def _ids(results: list[Result], full: bool) -> str:
    ids = [result.case.scenario.id for result in results]
    return ", ".join(ids if full or len(ids) <= 3 else [*ids[:3], "..."])


def _pile(cards: list[str], most: int) -> str:
    more = f" and {len(cards) - most} more" if len(cards) > most else ""
    return (", ".join(cards[:most]) or "(empty)") + more
