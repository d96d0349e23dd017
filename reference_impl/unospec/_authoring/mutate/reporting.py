"""The verdicts on a run's mutants, for people and as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from unospec._authoring.mutate.trial import Verdict
from unospec._wording import counted


def mutation_lines(verdicts: list[Verdict]) -> Iterator[str]:
    for verdict in verdicts:
        if verdict.survived:
            yield f"{verdict.place}: survived: {verdict.id}"
        elif verdict.killed and verdict.equivalent:
            yield f"{verdict.place}: listed as equivalent, but killed: {verdict.id}"
    modules = _by_module(verdicts)
    if len(modules) > 1:
        yield from (f"{name}: {_summary(own)}" for name, own in modules.items())
    yield _summary(verdicts)


def mutation_json(verdicts: list[Verdict]) -> dict[str, Any]:
    return {
        **_counts(verdicts),
        "survivors": [_survivor_json(verdict) for verdict in verdicts if not verdict.killed],
        "modules": {name: _counts(own) for name, own in _by_module(verdicts).items()},
    }


def _by_module(verdicts: list[Verdict]) -> dict[str, list[Verdict]]:
    modules: dict[str, list[Verdict]] = {}
    for verdict in verdicts:
        modules.setdefault(verdict.subject.partition(".")[0], []).append(verdict)
    return modules


def _counts(verdicts: list[Verdict]) -> dict[str, int]:
    return {
        "mutants": len(verdicts),
        "killed": sum(verdict.killed for verdict in verdicts),
        "equivalent": sum(bool(verdict.equivalent) and not verdict.killed for verdict in verdicts),
    }


def _survivor_json(verdict: Verdict) -> dict[str, str]:
    found = {"id": verdict.id, "clause": verdict.subject, "change": verdict.change}
    return found | ({"equivalent": verdict.equivalent} if verdict.equivalent else {})


def _summary(verdicts: list[Verdict]) -> str:
    total, killed, equivalent = _counts(verdicts).values()
    share = f" ({killed / total:.1%})" if total else ""
    rest = f"{equivalent:,} equivalent, {total - killed - equivalent:,} survived"
    return f"{counted(total, 'mutant')}: {killed:,} killed{share}, {rest}"
