"""A scenario played on the reference beforehand, to learn what an engine is free to do in it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from unospec._engines.protocol import Json
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._referee.freedoms import FORCED_MOVES, open_moves, returned_opening
from unospec._scenarios.scenario import Attempt, Scenario, Step
from unospec._semantics.errors import IllegalMove, RuleFault


@dataclass
class TraceStep:
    """One step, as it went on the reference."""

    step: Step
    before: Json
    after: Json
    refusal: str | None = None
    """The clause that refused the move."""
    waiting: Table | None = None
    """The game before the step, where that is a `pass` or an `accept`."""
    applied: tuple[str, ...] = ()
    """The clauses that acted, if the rehearsal was traced."""

    @cached_property
    def choices(self) -> list[Move]:
        """The open moves there. Few runs need them, and listing them compiles every move."""
        return open_moves(self.waiting) if self.waiting else []

    @property
    def acted(self) -> list[str]:
        return [self.refusal] if self.refusal else list(self.applied)


@dataclass(frozen=True, slots=True)
class Trace:
    scenario: Scenario
    rules: Rules
    position: Json
    beats: list[TraceStep]
    shuffles: bool
    """Whether a correct engine might shuffle in this scenario."""


def trace_of(scenario: Scenario, rules: Rules, *, traced: bool = False) -> Trace:
    """Raises InputError if the rules cannot hold the position. No step is judged."""
    position = scenario.given.position(rules)
    table = Table.load(rules, position, traced=traced)
    state, beats = table.state(), []
    for step in scenario.steps:
        beat = TraceStep(step, state, state)
        if isinstance(step, Attempt):
            try:
                if step.kind == "do" and step.move.name in FORCED_MOVES:
                    beat.waiting = table.copy()
                (table.copy() if step.kind == "reject" else table).apply(step.move)
            except (IllegalMove, RuleFault) as refusal:
                beat.refusal = refusal.clause
            state = beat.after = table.state()
            beat.applied = tuple(dict.fromkeys(table.applied())) if traced else ()
        beats.append(beat)
    shuffles = table.chance.uses > 0 or any(map(_may_shuffle, beats))
    return Trace(scenario, rules, position, beats, shuffles)


def _may_shuffle(beat: TraceStep) -> bool:
    refillable = not beat.after["draw"] and len(beat.after["discard"]) > 2
    return refillable or returned_opening(beat.before, beat.after) is not None
