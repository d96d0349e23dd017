"""Following one passage of a game: a move, and every line up to the next move.

A log may leave out a `pass`, an `accept` or a draw that had no alternative. Such a move is made
only when the next line cannot be explained without it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from unospec._conformance.audit import faults
from unospec._conformance.audit.faults import Fault, Kind, Reading
from unospec._conformance.audit.stepping import SteeredTable, Step
from unospec._engines import states
from unospec._engines.states import Difference
from unospec._game.move import Move
from unospec._game.watching import Drawn, Rolled
from unospec._referee import freedoms
from unospec._referee.free_engine import refill_at_once
from unospec._scenarios.logs.events import (
    STATE_FIELDS,
    Cards,
    Deal,
    Event,
    Moved,
    Seen,
    Timeout,
)
from unospec._semantics.errors import IllegalMove

_MOST_IMPLIED = 24
"""In a row: enough for a whole table to draw nothing and pass."""
_MOST_READINGS = 8


class _Way(NamedTuple):
    """A reading, and what the passage has logged that no move has used yet."""

    reading: Reading
    cards: tuple[Drawn, ...]
    rolls: tuple[Rolled, ...]


def starts_passage(event: Event) -> bool:
    """An `accept` does not, since an engine may give its cards before it or after."""
    if isinstance(event, Moved):
        return not event.rejected and event.move.name != "accept"
    return isinstance(event, Deal | Timeout)


def follow(
    readings: Sequence[Reading], events: Sequence[Event], exercised: set[str]
) -> list[Reading] | Fault:
    """The readings that the passage leaves, or else the fault of the one that got furthest."""
    passage = _Passage(events, exercised)
    ways = [way for reading in readings for way in passage.beginnings(reading)]
    for index in range(len(events)):
        outcomes = [passage.explain(way, index) for way in ways]
        ways = [each for each in outcomes if isinstance(each, _Way)]
        if not ways:
            return max((e for e in outcomes if isinstance(e, Fault)), key=lambda each: each.line)
    if len(ways) == 1:
        return [ways[0].reading]
    distinct = {(_key(way.reading.table), way.reading.refills_at_once): way for way in ways[::-1]}
    return [way.reading for way in distinct.values()][::-1][:_MOST_READINGS]


class _Passage:
    def __init__(self, events: Sequence[Event], exercised: set[str]) -> None:
        self._events, self._exercised = events, exercised
        self._rolls = tuple(each for each in events if isinstance(each, Rolled))
        self._cards = tuple(
            Drawn(each.seat, card, each.line)
            for each in events
            if isinstance(each, Cards)
            for card in each.cards
        )

    def beginnings(self, reading: Reading) -> Iterator[_Way]:
        first, cards = self._events[0], self._cards
        if isinstance(first, Deal):
            cards = (*_dealt(first, reading.table), *cards)
        for each in _either_refill(reading):
            yield (way := _Way(each, cards, self._rolls))
            if isinstance(first, Timeout):
                yield from self._timed_out(way, first)

    def explain(self, way: _Way, index: int) -> _Way | Fault:
        event = self._events[index]
        if isinstance(event, Timeout):
            return way
        if isinstance(event, Moved) and way.reading.unsettled:
            return Fault(event.line, Kind.HIDDEN, "hands were shuffled, and no state shows them")
        result = self._as_it_stands(way, event, index)
        if isinstance(result, _Way):
            return result
        for _ in range(_MOST_IMPLIED):
            if (move := _omissible(way.reading.table, event)) is None:
                break
            way, fault = self._make(way, move, event.line, implied=True)
            if fault:
                return fault if _explains_better(way, move, event) else result
            outcome = self._as_it_stands(way, event, index)
            if isinstance(outcome, _Way):
                return outcome
            if way.reading.steps[-1].drawn or way.reading.steps[-1].rolls or _is_turn(way, event):
                result = outcome
        return result

    def _as_it_stands(self, way: _Way, event: Event, index: int) -> _Way | Fault:
        if isinstance(event, Moved):
            return self._refusal(way, event) if event.rejected else self._move(way, event)
        if isinstance(event, Seen):
            return self._state(way, event, index)
        if isinstance(event, Rolled):
            return faults.needless_roll(way.reading, event) if event in way.rolls else way
        if isinstance(event, Deal):
            dealt = self._move(way, Moved(event.line, Move(event.dealer, "deal"), False))
            return dealt if isinstance(dealt, Fault) else self._cards_used(dealt, event.line)
        return self._cards_used(way, event.line)

    def _move(self, way: _Way, event: Moved) -> _Way | Fault:
        move, reading = event.move, way.reading
        try:
            after, fault = self._make(way, move, event.line)
        except IllegalMove as refusal:
            if move.name == "accept" and _has_accepted(reading, move):
                return way
            return faults.illegal(event.line, reading, move, refusal)
        return fault or after

    def _refusal(self, way: _Way, event: Moved) -> _Way | Fault:
        table = way.reading.table
        try:
            table.after(event.move, (), ())
        except IllegalMove as refusal:
            self._exercised.add(refusal.clause)
            return way
        if not table.takes_every_argument(event.move):
            return way
        return faults.refused(event.line, way.reading, event.move)

    def _cards_used(self, way: _Way, line: int) -> _Way | Fault:
        if not (left := [each for each in way.cards if each.line == line]):
            return way
        seat = left[0].seat
        steps = way.reading.steps
        due = sum(1 for each in steps[-1].drawn if each.seat == seat) if steps else 0
        more = sum(1 for each in way.cards if each.seat == seat)
        return faults.wrong_count(line, way.reading, seat, due, due + more)

    def _state(self, way: _Way, event: Seen, index: int) -> _Way | Fault:
        reading, fields = way.reading, event.fields
        if reading.unsettled and "hands" in fields:
            reading = _settled(reading, fields["hands"])
        found = _differences(fields, reading.table)
        if found and not self._is_midway(way, index):
            return faults.wrong_state(event.line, reading, found)
        return way._replace(reading=reading)

    def _is_midway(self, way: _Way, index: int) -> bool:
        """Whether the reference has already done what later lines of the passage tell."""
        line, over = self._events[index].line, way.reading.table.winner is not None
        if _told_after(line, self._cards, self._rolls) > _told_after(line, way.cards, way.rolls):
            return True
        later = (each for each in self._events[index:] if isinstance(each, Moved))
        return over and any(not each.rejected for each in later)

    def _make(
        self, way: _Way, move: Move, line: int, *, implied: bool = False
    ) -> tuple[_Way, Fault | None]:
        table, step = way.reading.table.after(move, way.cards, way.rolls)
        reading = way.reading.then(table, step._replace(implied=True) if implied else step)
        cards, missing = list(way.cards), list[Drawn]()
        for drawn in step.drawn:
            logged = next((each for each in cards if each[:2] == drawn[:2]), None)
            if logged:
                cards.remove(logged)
            else:
                missing.append(drawn)
        rolls = tuple(each for each in way.rolls if each not in step.rolls)
        after = _Way(reading, tuple(cards), rolls)
        if unlogged := next((each for each in step.rolls if not each.line), None):
            wrong = next((each for each in rolls if each.device == unlogged.device), None)
            return after, faults.missing_roll(line, reading, unlogged.device, wrong)
        if missing:
            return after, _wrong_cards(way, after, step, missing[0].seat, line)
        self._exercised.update(step.applied)
        return after, None

    def _timed_out(self, way: _Way, timeout: Timeout) -> Iterator[_Way]:
        """No rule says what a timeout costs: it may be any cards, the turn, or both."""
        table, seat = way.reading.table.copy(), timeout.seat
        if seat >= table.players or table["stage"] != "turn":
            return
        own = [each for each in way.cards if each.seat == seat]
        for drawn in own:
            refill_at_once(table)
            if not (card := next((c for c in table["draw_pile"] if c.name == drawn.card), None)):
                return
            table["draw_pile"].remove(card)
            table["seat.hand"][seat].append(card)
        reading = way.reading._replace(table=table, steps=())
        way = _Way(reading, tuple(each for each in way.cards if each.seat != seat), way.rolls)
        if seat == table.turn and not table.question and "pass" in table.rules.moves:
            passed, _ = table.after(Move(seat, "pass"), (), (), judged=False)
            yield way._replace(reading=reading._replace(table=passed))
        if own:
            yield way


def _dealt(deal: Deal, table: SteeredTable) -> Iterator[Drawn]:
    face_down = table.rules.names.variables["seat.hand"].seen_by == "nobody"
    for seat, hand in enumerate(deal.hands):
        yield from (Drawn(seat, card, deal.line) for card in (hand[::-1] if face_down else hand))
    yield from (Drawn(None, card, deal.line) for card in deal.opening)


def _told_after(line: int, cards: Sequence[Drawn], rolls: Sequence[Rolled]) -> int:
    return sum(each.line > line for each in cards) + sum(each.line > line for each in rolls)


def _either_refill(reading: Reading) -> Iterator[Reading]:
    if not reading.table["draw_pile"] and reading.refills_at_once is not False:
        table = reading.table.copy()
        if refill_at_once(table):
            if reading.refills_at_once is None:
                yield reading._replace(refills_at_once=False)
            reading = reading._replace(table=table, refills_at_once=True)
    yield reading


def _omissible(table: SteeredTable, event: Event) -> Move | None:
    if table["stage"] != "turn" or table.question:
        return None
    moves, seat = table.rules.moves, table.turn
    legal = [name for name in moves if not moves[name].anytime and table.options(name, seat)]
    if legal == ["draw"]:
        return Move(seat, "draw")
    # A player who is refused a card has evidently not chosen to go without playing it.
    if isinstance(event, Moved) and event.rejected and event.move.seat == seat and "play" in legal:
        return None
    return next((Move(seat, name) for name in freedoms.FORCED_MOVES if name in legal), None)


def _explains_better(way: _Way, omitted: Move, event: Event) -> bool:
    """Whether the line reads as an omitted move with the wrong cards, and not as something else."""
    if isinstance(event, Cards):
        return event.seat in (None, omitted.seat)
    return isinstance(event, Rolled) or (omitted.name == "accept" and _is_turn(way, event, omitted))


def _is_turn(way: _Way, event: Event, omitted: Move | None = None) -> bool:
    """Whether the line is from the seat to move, or says that it is that seat's turn."""
    if isinstance(event, Moved):
        seat = event.move.seat
        return seat == way.reading.table.turn and not (omitted and omitted.seat == seat)
    return isinstance(event, Seen) and event.fields.get("turn") == way.reading.table.turn


def _has_accepted(reading: Reading, accept: Move) -> bool:
    """Whether the reference has given this seat its cards already, with no `accept` in the log."""
    if not reading.steps:
        return False
    last = reading.steps[-1]
    if last.implied:
        return last.move == accept
    took = any(each.seat != last.move.seat for each in last.drawn) or bool(last.rolls)
    return reading.table.winner is not None and (took or not reading.table["draw_pile"])


def _wrong_cards(before: _Way, after: _Way, step: Step, seat: int | None, line: int) -> Fault:
    left = {card.name for card in after.reading.table["draw_pile"]}
    for each in after.cards:
        if each.card not in left and each.seat == seat:
            return faults.impossible_card(after.reading, each)
    logged = [each for each in before.cards if each.seat == seat]
    due = sum(1 for each in step.drawn if each.seat == seat)
    others = [each.line for each in after.cards]
    line = logged[-1].line if logged else min(others, default=line)
    return faults.wrong_count(line, after.reading, seat, due, len(logged))


def _differences(fields: dict[str, object], table: SteeredTable) -> list[Difference]:
    state = table.state()
    free = freedoms.free_fields(state)
    judged = {name: fields[name] for name in STATE_FIELDS if name in fields and name not in free}
    for name in states.PER_SEAT:
        if isinstance(value := judged.get(name), list) and len(value) != table.players:
            return [Difference(f"{name}[size]", len(value), table.players)]
    return states.unmet(judged, state)


def _settled(reading: Reading, hands: list[list[str]]) -> Reading:
    """With the logged hands, if the shuffle could have given them."""
    table = reading.table.copy()
    held = table["seat.hand"]
    cards = {card.name: card for card in chain(*held)}
    with suppress(KeyError):
        logged = [[cards[name] for name in hand] for hand in hands]
        same_sizes = list(map(len, logged)) == list(map(len, held))
        if same_sizes and Counter(chain(*logged)) == Counter(chain(*held)):
            held[:] = logged
            return reading._replace(table=table, unsettled=False)
    return reading


def _key(table: SteeredTable) -> tuple[object, ...]:
    """Equal for tables that differ at most in the order of the draw pile."""
    table = table.copy()
    table["draw_pile"].sort(key=lambda card: card.index)
    return table.key()
