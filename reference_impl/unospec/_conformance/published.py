"""The published engines in conformance/adapters/, with what is on record about each."""

from __future__ import annotations

import json
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from unospec._conformance.known_failures import KnownFailures
from unospec._conformance.runner import Outcome
from unospec._engines.protocol import Json
from unospec._files.data import data_path
from unospec._files.document import read_document

_BROKEN = (Outcome.FAILED, Outcome.ADVISORY, Outcome.ERROR)


@dataclass(frozen=True)
class PublishedEngine:
    about: Json
    """Its entry in engines.json."""
    folder: Path

    @property
    def record(self) -> Path:
        return self.folder / "known-failures.yaml"

    @cached_property
    def known(self) -> KnownFailures:
        return KnownFailures.read(self.record)

    @cached_property
    def findings(self) -> list[Json]:
        """The causes in its source code."""
        return list(read_document(self.folder / "findings.yaml").data["findings"])

    @cached_property
    def causes(self) -> dict[str, Json | None]:
        """The finding for each scenario that goes wrong: the one with its longest pattern."""
        patterns = [(each, finding) for finding in self.findings for each in finding["scenarios"]]
        patterns.sort(key=lambda pair: -len(pair[0]))
        return {
            name: next((finding for each, finding in patterns if fnmatchcase(name, each)), None)
            for (_, name), outcome in self.known.outcomes.items()
            if outcome in _BROKEN
        }

    def mismatches(self) -> list[str]:
        """Where the record and the findings have drifted apart."""
        unexplained = [name for name, finding in self.causes.items() if finding is None]
        return [f"no finding explains {name}" for name in unexplained] + [
            f"{finding['id']} lists {pattern}, which does not go wrong"
            for finding in self.findings
            for pattern in finding["scenarios"]
            if not any(fnmatchcase(name, pattern) for name in self.causes)
        ]


def published_engines() -> list[PublishedEngine]:
    folder = data_path("conformance", "adapters")
    listed = json.loads((folder / "engines.json").read_bytes())["engines"]
    return [PublishedEngine(about, folder / about["name"]) for about in listed]
