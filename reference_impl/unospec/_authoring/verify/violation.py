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
    ALWAYS = "invariant"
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
        by_clause = self.kind in (Kind.FAULT, Kind.ALWAYS)
        return (self.kind, *self.clauses) if by_clause else (self.kind,)


@dataclass(frozen=True, slots=True)
class Defect:
    """A violation as it is reported: with a short scenario, and the places of its clauses."""

    violation: Violation
    scenario: Scenario | None
    """A clause that never applies has no game to show."""
    places: tuple[Place, ...]
    setting: str = ""
    """The other value of a parameter that it takes, as `module:name=value`."""
