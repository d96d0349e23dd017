"""An audit as text and as JSON, a line at a time, since findings can be many."""

from __future__ import annotations

import json
from collections.abc import Iterator

from unospec._conformance.audit.auditing import Audit, Entry, Group
from unospec._conformance.audit.game import Ending
from unospec._conformance.findings import explanation
from unospec._scenarios.logs.reading import Log
from unospec._wording import counted, wrapped

_ENDINGS = {
    Ending.FAULT: "with a fault",
    Ending.FINISHED: "finished with none",
    Ending.UNFINISHED: "unfinished",
    Ending.LEFT: "cut off after a player left",
    Ending.RULING: "cut off at a ruling",
    Ending.HIDDEN: "cut off at a shuffle of hands",
}


def text_lines(audit: Audit, log: Log, *, full: bool) -> Iterator[str]:
    for group in audit.groups():
        yield from _group_lines(audit, group, log, full)
        yield ""
    unexercised = audit.unexercised()
    bans = [clause.id for clause in unexercised if clause.kind in ("forbid", "require")]
    for title, ids in (
        ("No game exercised", [clause.id for clause in unexercised if clause.id not in bans]),
        ("No refusal in the log tested", bans),
    ):
        if ids:
            yield _wrapped(f"{title}: {', '.join(ids)}.")
    yield from map(_wrapped, notes(audit, log))
    games = audit.endings.total()
    told = (f"{audit.endings[e]:,} {words}" for e, words in _ENDINGS.items() if audit.endings[e])
    clean = "No fault in " if audit.ok else ""
    summary = ", ".join(told).replace(" with none", "" if audit.ok else " with none")
    yield f"{clean}{counted(games, 'game')} of {audit.rules.expression}: {summary}."


def notes(audit: Audit, log: Log) -> Iterator[str]:
    if log.cut_short:
        yield f"Line {log.cut_short}, the last, is cut short and was left out."
    if audit.strays:
        yield (
            f"Lines of a game that is not dealt, or has ended, were left out: {audit.strays:,}, "
            f"from line {audit.first_stray}."
        )
    if audit.crowded_out:
        yield (
            f"Games closed unfinished because too many were open at once: {audit.crowded_out:,}. "
            "Log an 'end' for each game, or raise --open-games."
        )
    if line := audit.first_lines.get(Ending.HIDDEN):
        yield f"Hands were shuffled before line {line}: log a state with 'hands' after such a move."


def json_lines(audit: Audit, log: Log) -> Iterator[str]:
    head = {
        "rules": audit.rules.expression,
        "games": audit.endings.total(),
        "summary": {ending: audit.endings[ending] for ending in _ENDINGS},
        "clauses": [
            {
                "clause": group.first[0].clause,
                "advisory": group.advisory,
                "findings": group.count,
                "sentence": group.sentence or None,
                "house_rule": group.house_rule or None,
            }
            for group in audit.groups()
        ],
        "unexercised": [clause.id for clause in audit.unexercised()],
        "notes": list(notes(audit, log)),
    }
    yield json.dumps(head, indent=2).removesuffix("\n}") + ',\n  "findings": ['
    left = sum(group.count for group in audit.groups())
    for group in audit.groups():
        for finding in audit.findings(group):
            left -= 1
            yield f"    {json.dumps(finding._asdict())}{',' * bool(left)}"
    yield "  ]\n}"


def _group_lines(audit: Audit, group: Group, log: Log, full: bool) -> Iterator[str]:
    mark, clause = "ADVISORY" if group.advisory else "FAULT", group.clause
    name = clause.id if clause else f"not a game of {audit.rules.expression}"
    yield f"{mark} {name} ({counted(group.count, 'game')})"
    text = audit.rules.sentence(clause) if clause else ""
    yield from (
        _wrapped(line, "  ") for line in explanation(group.sentence, clause, text, group.house_rule)
    )
    yield from (_line(entry, log) for entry in (audit.findings(group) if full else group.first))
    if not full and group.count > len(group.first):
        yield f"  and {group.count - len(group.first):,} more; --full lists them"


def _line(finding: Entry, log: Log) -> str:
    game = "" if finding.game is None else f" game {json.dumps(finding.game)[1:-1]}:"
    return f"  {log.path}:{finding.line}:{game} {finding.message}"


def _wrapped(text: str, indent: str = "") -> str:
    return wrapped(text, indent, "  ", split_words=True)
