"""Where a log and the rules part, in words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from unospec._conformance.audit.stepping import SteeredTable, Step
from unospec._engines.states import Difference, spelled
from unospec._game.move import Move
from unospec._game.watching import Drawn, Rolled
from unospec._semantics.errors import IllegalMove

_STEPS_KEPT = 12


class Reading(NamedTuple):
    """One way in which the game so far may have gone, where the log leaves it open."""

    table: SteeredTable
    steps: tuple[Step, ...] = ()
    """The latest ones."""
    refills_at_once: bool | None = None
    """Open until the draw pile first runs out."""
    unsettled: bool = False
    """Whether hands were shuffled, and the log has yet to show them."""

    def then(self, table: SteeredTable, step: Step) -> Reading:
        steps = (*self.steps[1 - _STEPS_KEPT :], step)
        return Reading(table, steps, self.refills_at_once, self.unsettled or step.mixed)


class Kind(StrEnum):
    ILLEGAL = "illegal-move"
    REFUSED = "legal-move-refused"
    EFFECT = "wrong-effect"
    HIDDEN = "hidden"
    """No fault: the log does not show enough to go on."""


@dataclass(frozen=True, slots=True)
class Fault:
    line: int
    kind: Kind
    message: str
    reading: Reading | None = None
    move: Move | None = None
    """The move that was wrongly made or refused."""
    fields: tuple[str, ...] = ()
    """What the rules leave otherwise than the log has it."""
    clause: str = ""
    incomplete: bool = False
    """Whether later lines could still have put it right."""
    differences: Sequence[Difference] = field(default=())


def illegal(line: int, reading: Reading, move: Move, refusal: IllegalMove) -> Fault:
    why = refusal.detail or ("" if refusal.clause else refusal.sentence)
    table = reading.table
    if table["stage"] == "turn" and table["discard_pile"]:
        top, color = table["discard_pile"][-1], table["current_color"]
        named = f" ({color})" if color and color != top.color else ""
        why = f"{why} Seat {table.turn} was to move, on {top.name}{named}.".strip()
    message = f"'{move}' was allowed. {why}".strip()
    return Fault(line, Kind.ILLEGAL, message, reading, move, clause=refusal.clause)


def refused(line: int, reading: Reading, move: Move) -> Fault:
    return Fault(line, Kind.REFUSED, f"'{move}' is legal, but was refused.", reading, move)


def wrong_state(line: int, reading: Reading, found: Sequence[Difference]) -> Fault:
    """In each difference the log's value is `expected`, and the reference's `actual`."""
    told = (f"{d.field} should be {spelled(d.actual)}, not {spelled(d.expected)}" for d in found)
    fields = tuple(dict.fromkeys(each.field.partition("[")[0] for each in found))
    message = f"{_after(reading)}{'; '.join(list(told)[:3])}."
    return Fault(line, Kind.EFFECT, message, reading, fields=fields, differences=found)


def wrong_count(line: int, reading: Reading, seat: int | None, due: int, logged: int) -> Fault:
    what = "should leave the draw pile for no hand" if seat is None else f"should go to seat {seat}"
    if seat is None and reading.steps and reading.steps[-1].move.name == "deal":
        what = "should be turned up"
    message = f"{_after(reading)}{due} card{'s' * (due != 1)} {what}, not {logged}."
    return Fault(
        *(line, Kind.EFFECT, message, reading),
        fields=("top",) if seat is None and reading.table["discard_pile"] else ("hand_sizes",),
        incomplete=logged < due,
        differences=[Difference("cards", logged, due)],
    )


def impossible_card(reading: Reading, drawn: Drawn) -> Fault:
    card = reading.table.rules.deck.cards.get(drawn.card)
    if card is None:
        return Fault(drawn.line, Kind.EFFECT, f"The deck has no {drawn.card}.")
    message = f"{drawn.card} cannot come from the draw pile: every copy is elsewhere."
    return Fault(drawn.line, Kind.EFFECT, message, reading, fields=("hands",), clause=card.clause)


def missing_roll(line: int, reading: Reading, device: str, logged: Rolled | None) -> Fault:
    message = f"{_after(reading)}the log gives too few outcomes of '{device}'."
    if logged:
        line, message = logged.line, f"'{device}' cannot come out as {logged.outcome}."
    return Fault(line, Kind.EFFECT, message, reading, fields=("hands",), incomplete=not logged)


def needless_roll(reading: Reading, rolled: Rolled) -> Fault:
    message = f"{_after(reading)}no rule calls for this outcome of '{rolled.device}'."
    return Fault(rolled.line, Kind.EFFECT, message, reading, fields=("hands",))


def _after(reading: Reading) -> str:
    """The latest move that the log itself has."""
    logged = [step.move for step in reading.steps if not step.implied]
    return f"After '{logged[-1]}', " if logged else "Here "
