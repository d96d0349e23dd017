"""A record of every outcome but `passed`, so that only a change fails a run."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from unospec._conformance.runner import Outcome, Result
from unospec._errors import InputError
from unospec._files.document import read_document
from unospec._files.output import write_text
from unospec._files.schema import schema_problems
from unospec._scenarios.scenario_writer import scalar
from unospec._scenarios.suite import Case


@dataclass(frozen=True, slots=True)
class KnownFailures:
    path: Path
    outcomes: Mapping[tuple[str, str], Outcome] = field(default_factory=dict)
    """By ruleset and scenario id."""

    @classmethod
    def read(cls, path: Path) -> KnownFailures:
        document = read_document(path)
        if problems := schema_problems(document, "known-failures"):
            raise InputError(*problems)
        outcomes = {
            (_unordered(rules), name): Outcome(outcome)
            for rules, entries in document.data["known_failures"].items()
            for name, outcome in entries.items()
        }
        return cls(path, outcomes)

    def outcome_of(self, case: Case) -> Outcome:
        return self.outcomes.get(_key(case), Outcome.PASSED)

    def updated(self, results: Sequence[Result], *, whole: bool) -> KnownFailures:
        """With these results. If they are `whole` rulesets, entries for other scenarios go."""
        rulesets = {_key(result.case)[0] for result in results} if whole else set()
        outcomes = {key: each for key, each in self.outcomes.items() if key[0] not in rulesets}
        outcomes |= {_key(result.case): result.outcome for result in results}
        kept = {key: each for key, each in outcomes.items() if each is not Outcome.PASSED}
        return KnownFailures(self.path, kept)

    def write(self) -> None:
        lines = [
            "# Written by `unospec test --update-known-failures`. Every other scenario must pass.",
            "unospec: 1",
            "known_failures:" if self.outcomes else "known_failures: {}",
        ]
        current = None
        for (rules, name), outcome in sorted(self.outcomes.items()):
            if rules != current:
                lines.append(f"  {scalar(current := rules)}:")
            lines.append(f"    {scalar(name)}: {outcome}")
        write_text(self.path, "\n".join(lines) + "\n")


def _key(case: Case) -> tuple[str, str]:
    return _unordered(case.rules.expression), case.scenario.id


def _unordered(expression: str) -> str:
    """The order of modules never matters."""
    return "+".join(sorted(expression.split("+"), key=lambda term: (term != "official", term)))
