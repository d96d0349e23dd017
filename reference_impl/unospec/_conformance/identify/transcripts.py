"""An engine's answers to some moves, and whether a ruleset could have given them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from unospec._conformance.audit.stepping import SteeredTable
from unospec._conformance.identify.search import Misfit, misfit_of
from unospec._engines import states
from unospec._engines.engine import Engine
from unospec._engines.protocol import EngineError, Hello, Json, Reply
from unospec._engines.states import Difference
from unospec._errors import InputError
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._referee import freedoms
from unospec._semantics.errors import IllegalMove, RuleFault

_PLAY = ("hands", "top", "color", "turn", "direction", "winner")
_SCORING = ("points", "scores", "match_winners")
_WRONG_PLAY, _WRONG_SCORING = 2, 1
"""Costs. Play is compared past a wrong score, so that one difference does not hide another."""
_MOST_FORCED = 20


class Answer(NamedTuple):
    move: Move
    made: bool
    state: Json
    """Empty for a move that the engine does not know."""


class Transcript(NamedTuple):
    position: Json
    answers: list[Answer]


def record(engine: Engine, moves: Sequence[Move], state: Json, base: Rules) -> list[Answer]:
    """The answers of an engine that has just loaded `state`, for as long as it gives any."""
    hello, answers = engine.hello(), list[Answer]()
    for move in moves:
        if move.name in freedoms.FORCED_MOVES and not hello.lists(move.name):
            continue
        reply = _ask(engine, move) if hello.lists(move.name) else None
        if reply is None:
            # To lack a move that only a house rule has is to play without that rule.
            return answers if move.name in base.moves else [*answers, Answer(move, False, {})]
        went_out = state["hands"][move.seat :] and state["hands"][move.seat]
        before, state = state, reply.state
        if went_out and not state["hands"][move.seat]:
            state = _after_last_draw(engine, before, state)
        answers.append(Answer(move, reply.rejected is None, state))
    return answers


def _ask(engine: Engine, move: Move) -> Reply | None:
    try:
        reply = engine.move(move.to_json())
    except EngineError:
        return None
    return None if reply.unsupported else reply


def _after_last_draw(engine: Engine, before: Json, state: Json) -> Json:
    """An engine may wait for an `accept` before it gives the cards for a last draw card.

    It may name the winner first, and then its `turn` need not say who takes them.
    """
    seats = range(len(state["hands"]))
    given = any(freedoms.has_taken(seat, before, state) for seat in seats)
    if not engine.hello().lists("accept") or (given and state.get("winner") is not None):
        return state
    for seat in sorted(seats, key=lambda each: each != state["turn"]):
        reply = _ask(engine, Move(seat, "accept"))
        if reply and reply.rejected is None and reply.state != state:
            return reply.state
    return state


def compare(rules: Rules, transcript: Transcript, hello: Hello) -> Misfit | None:
    """Nothing is compared that depends on a shuffle or on another freedom."""
    try:
        return _compare(Table.load(rules, transcript.position), transcript.answers, hello)
    except (InputError, RuleFault):
        return Misfit(_WRONG_PLAY)


def _compare(table: Table, answers: Sequence[Answer], hello: Hello) -> Misfit | None:
    scoring, moves = None, table.rules.moves
    for move, made, state in answers:
        setup = move.name in moves and moves[move.name].group == "setup"
        if table.chance.uses and not (setup and table["stage"] == "new"):
            break
        dealing, before = table["stage"] == "new", table.position
        try:
            table.apply(move)
        except IllegalMove:
            # An `accept` may come after its cards were given, so only its result is judged.
            if made and move.name != "accept":
                return misfit_of(_WRONG_PLAY, (), table["seat.score"])
        else:
            earlier = SteeredTable(table.program, before)
            if not made and not (move.name == "accept" and _has_given(earlier, move, state)):
                if earlier.takes_every_argument(move):
                    return misfit_of(_WRONG_PLAY, (), earlier["seat.score"])
                break
        if not state:
            break
        if table.chance.uses:
            if setup and state.get("dealer", table["dealer"]) != table["dealer"]:
                return Misfit(_WRONG_PLAY)
            continue
        caught_up = _caught_up(table, state, hello, dealing=dealing)
        if not isinstance(caught_up, Table):
            return misfit_of(_WRONG_PLAY, caught_up, table["seat.score"]) if caught_up else scoring
        table = caught_up
        if table.winner is not None and not scoring:
            seen = {name: state[name] for name in _SCORING if name in state}
            if found := states.unmet(seen, table.state()):
                scoring = misfit_of(_WRONG_SCORING, found, table["seat.score"])
    return scoring


def _has_given(before: Table, accept: Move, state: Json) -> bool:
    return bool(state) and freedoms.has_taken(accept.seat, before.state(), state)


def _caught_up(
    table: Table, state: Json, hello: Hello, *, dealing: bool
) -> Table | list[Difference]:
    """The table after the forced moves that the engine has made; else how the two differ.

    No differences means that they can be compared no further.
    """
    first: list[Difference] | None = None
    for each in _through_forced_moves(table, hello):
        if each.chance.uses:
            return []
        found = _differences(each, state, dealing=dealing)
        if not found:
            return each
        # The engine is halfway through a forced move: it has given the cards, and not the turn.
        if first and not {d.field for d in first} & {d.field for d in found}:
            return table
        first = first or found
    assert first
    return first


def _through_forced_moves(table: Table, hello: Hello) -> Iterator[Table]:
    for _ in range(_MOST_FORCED):
        yield table
        # An engine need not wait for another seat that could play out of turn.
        own = [move for move in freedoms.open_moves(table) if move.seat == table.turn]
        if not (forced := freedoms.forced_move(own, hello)):
            return
        table = table.copy()
        table.apply(forced)


def _differences(table: Table, state: Json, *, dealing: bool) -> list[Difference]:
    if dealing:
        _deal_alike(table, state["hands"])
    own = table.state()
    free = freedoms.free_fields(own)
    return states.unmet({k: state[k] for k in _PLAY if k in state and k not in free}, own)


def _deal_alike(table: Table, hands: list[list[str]]) -> None:
    """Take over the engine's hands, if it dealt the same cards in another order."""
    held = table["seat.hand"]
    same_cards = Counter(card.name for card in chain(*held)) == Counter(chain(*hands))
    if same_cards and list(map(len, held)) == list(map(len, hands)):
        held[:] = [[table.rules.deck.cards[name] for name in hand] for hand in hands]
