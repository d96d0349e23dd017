"""What can be wrong with a ruleset."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from unospec._errors import Place
from unospec._scenarios.scenario import Scenario, Step


class Kind(StrEnum):
    CARDS = "cards"
    STUCK = "stuck"
    ENDLESS = "endless"
    FAULT = "fault"
    ORDER = "order"
    UNREACHED = "never-applies"


@dataclass(frozen=True, slots=True)
class Violation:
    """Something wrong at the end of a game."""

    kind: Kind
    message: str
    clauses: tuple[str, ...] = ()
    last_steps: tuple[Step, ...] = ()
    """What should hold after the game's moves, and does not."""
    hint: str = ""
    proved: bool = True

    @property
    def identity(self) -> tuple[str, ...]:
        """A key that is equal for two games that show the same thing."""
        return (self.kind, *self.clauses) if self.kind is Kind.FAULT else (self.kind,)


@dataclass(frozen=True, slots=True)
class Defect:
    """A violation as it is reported: with a short scenario, and the places of its clauses."""

    violation: Violation
    scenario: Scenario | None
    """A clause that never applies has no game to show."""
    places: tuple[Place, ...]
