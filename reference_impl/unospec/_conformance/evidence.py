"""A departure as a scenario, which the reference passes."""

from __future__ import annotations

from collections.abc import Iterator

from unospec._conformance.coverage import fails_under
from unospec._engines import freedoms
from unospec._engines.protocol import Json
from unospec._errors import UnospecError
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._referee.departure import Departure, Kind
from unospec._scenarios.scenario import Attempt, Expectation, Scenario, Step
from unospec._scenarios.trace import Trace, trace_of
from unospec._search.game import GameRecord

_MOST_CLOSING = 4


def scenarios_for(record: GameRecord, rules: Rules, departure: Departure | None) -> Iterator[Trace]:
    """Each way to show a departure, or else a crash, at the end of a game, the plainest first."""
    try:
        table = Table.load(rules, record.given.position(rules))
        steps = [_made(table, move) for move in record.moves]
        # An engine may make a `pass` or the like by itself, so a scenario checks only after it.
        closing: list[Step] = []
        while len(closing) < _MOST_CLOSING and (move := freedoms.implied_move(table)):
            closing.append(_made(table, move))
    except UnospecError:
        return
    for way in _ways(steps, closing, departure, table.state()):
        trace = trace_of(Scenario("", "", record.given, way), rules)
        if not fails_under(trace, rules):
            yield trace


def _made(table: Table, move: Move) -> Attempt:
    if not table.is_legal(move):
        plans = (
            table.rules.plan.moves[move.name].arguments if move.name in table.rules.moves else ()
        )
        optional = (plan for plan in plans if plan.range and plan.declaration.optional)
        unused = {plan.declaration.name for plan in optional if not plan.requirements}
        kept = {name: value for name, value in move.arguments.items() if name not in unused}
        return Attempt("reject", Move(move.seat, move.name, kept))
    move = table.as_counted(move)
    table.apply(move)
    return Attempt("do", move)


def _ways(
    steps: list[Attempt], closing: list[Step], departure: Departure | None, state: Json
) -> Iterator[tuple[Step, ...]]:
    state["hand_sizes"] = [len(hand) for hand in state["hands"]]
    sizes = Expectation({"hand_sizes": state["hand_sizes"]})
    if departure and departure.kind is Kind.EFFECT:
        yield from ((*steps, *closing, Expectation(it)) for it in _expectations(departure, state))
    elif departure and (move := departure.move) and departure.kind is not Kind.REFUSED:
        declared = departure.candidate.table.rules.moves.get(move.name)
        if declared and declared.anytime and move.seat < len(state["hands"]):
            # Such a move may be refused, ignored or fined, but it must do the others no harm.
            others = {s: size for s, size in enumerate(state["hand_sizes"]) if s != move.seat}
            yield *steps[:-1], Attempt("try", move), *closing, Expectation({"hand_sizes": others})
        if not closing:
            yield tuple(steps)
    yield *steps, *closing, sizes
    yield *steps, *closing, Expectation({"top": state["top"]})


def _expectations(departure: Departure, state: Json) -> Iterator[Json]:
    """What the reference has in each field that differs, from the vaguest way to say it."""
    for found in departure.differences:
        name, seat = found.name, found.seat
        if name == "hands" and seat is not None and len(found.expected) != len(found.actual):
            name = "hand_sizes"
        if name == "extra":
            yield {name: {found.key: state[name][found.key]}}
        elif seat is not None:
            yield {name: {seat: state[name][seat]}}
        elif name.endswith("_size") or (name == "copies" and not found.is_surplus):
            piles = ("draw", "discard") if name == "copies" else (name.removesuffix("_size"),)
            yield from ({f"{pile}_size": len(state[pile])} for pile in piles)
        elif name in state:
            yield {name: state[name]}
            if name == "top" and isinstance(found.actual, str):
                yield {"top_not": [found.actual]}
