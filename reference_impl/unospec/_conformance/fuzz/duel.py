"""One game, played move by move on an engine and on the reference."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Literal

from unospec._conformance.fuzz.mirror import Mirror
from unospec._engines import states
from unospec._engines.engine import Engine
from unospec._engines.protocol import EngineError, Hello, Json, Reply
from unospec._engines.states import Difference
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._referee import freedoms
from unospec._search.game import GameRecord
from unospec._semantics.errors import IllegalMove, RuleFault

Symptom = Literal["refused", "made", "changed", "state", "error"]
"""The engine refused a legal move, made an illegal one, changed its state in a refusal,
reached another state, or broke down."""

_DOUBTS = 3
"""A move is taken to be missing once it has been `unsupported` this often, and never made."""


@dataclass(frozen=True, slots=True)
class Disagreement:
    game: GameRecord
    """Up to the move in question, and any `pass` or `accept` that was judged with it."""
    move: Move | None
    symptom: Symptom
    refusal: str | None = None
    """The clause by which the reference refuses the move."""
    differences: Sequence[Difference] = ()
    seen: Json = field(default_factory=dict)
    error: EngineError | None = None

    @property
    def kind(self) -> tuple[object, ...]:
        return self.symptom, self.move and self.move.name, self.refusal


class Opponent:
    """An engine, and what it has turned out to lack."""

    def __init__(self, engine: Engine, rules: Rules) -> None:
        self.engine, self.rules = engine, rules
        said = engine.hello()
        self.hello: Hello = replace(said, moves=frozenset(filter(said.lists, rules.moves)))
        self.lacks: Counter[str] = Counter()
        self.hasty = 0
        """How often it has passed or accepted for a player who had a choice."""
        self._made: set[str] = set()
        self._unsupported: Counter[str] = Counter()

    def send(self, move: Move) -> Reply:
        reply = self.engine.move(move.to_json())
        if reply.unsupported:
            self.lacks[reply.unsupported] += 1
            self._unsupported[move.name] += 1
            if self._unsupported[move.name] >= _DOUBTS and move.name not in self._made:
                self.hello = replace(
                    self.hello, moves=(self.hello.moves or frozenset()) - {move.name}
                )
        elif reply.rejected is None:
            self._made.add(move.name)
        return reply


class _Unsupported(Exception):
    """The engine cannot go on with this game, or cannot be followed."""


class Duel:
    """It is over at the first disagreement, or where the engine cannot follow."""

    def __init__(self, opponent: Opponent, game: GameRecord, *, insisting: bool = True) -> None:
        """`insisting` makes a choice for a player even after the engine has passed it by."""
        self.opponent, self._start, self._insisting = opponent, game, insisting
        rules = opponent.rules
        position = game.given.position(rules)
        self.mirror = Mirror.of(Table.load(rules, position))
        self.moves: list[Move] = []
        self.tables: dict[int, Table] = {}
        """The reference after some number of the moves."""
        self.refused: set[int] = set()
        """The places of the moves that both sides refused."""
        self.compared = 0
        self.over = False
        self.disagreement: Disagreement | None = None
        self.seen: Json = {}
        self._move: Move | None = None
        self._refusal: str | None = None
        try:
            reply = opponent.engine.load(rules, position, game.seed)
        except EngineError as error:
            self._disagree("error", error=error)
            return
        self.seen, self.over = reply.state, bool(reply.unsupported)
        if reply.unsupported:
            opponent.lacks[reply.unsupported] += 1

    @classmethod
    def replay(cls, opponent: Opponent, game: GameRecord) -> Disagreement | None:
        duel = cls(opponent, game)
        ahead: list[Move] = []
        for move in game.moves:
            if ahead[:1] == [move]:
                del ahead[0]
            elif not duel.over and opponent.hello.lists(move.name):
                made = len(duel.moves)
                duel.attempt(move)
                ahead = duel.moves[made + 1 :]
        return duel.disagreement

    def attempt(self, move: Move) -> None:
        """Try a move, legal or not, on both sides."""
        try:
            self._attempt(move)
        except EngineError as error:
            self._disagree("error", error=error)
        except (_Unsupported, RuleFault):
            self.over = True

    def _attempt(self, move: Move) -> None:
        trial = copy(self.mirror.table)
        self._move, self._refusal = move, None
        try:
            trial.apply(move)
        except IllegalMove as refusal:
            self._refusal = refusal.clause
        self.moves.append(move)
        before, reply = self.seen, self._send(move)
        self.compared += 1
        if self._refusal is None:
            if reply.rejected is None:
                self._follow(move, trial)
            else:
                self._disagree("refused")
        elif reply.rejected is None:
            self._disagree("made", states.differences(before, self.seen))
        else:
            free = {"shown", *freedoms.free_fields(self.mirror.state)}
            if before != self.seen and (changes := states.differences(before, self.seen, free)):
                self._disagree("changed", changes)
            else:
                self.refused.add(len(self.moves) - 1)

    def _follow(self, move: Move, trial: Table) -> None:
        hello, earlier = self.opponent.hello, self.mirror
        if trial.winner is not None and hello.lists("accept"):
            taker = freedoms.last_draw_taker(earlier.state, trial.state())
            if taker is not None and not freedoms.has_taken(taker, earlier.state, self.seen):
                self._send(Move(taker, "accept"))
        mirror = earlier.after(move, self.seen)
        chosen = False
        if mirror.differences and mirror.forced:
            # An engine may be halfway through, having given the cards that wait to be accepted.
            _, pending = mirror.forced[0]
            if chosen := hello.lists(pending.name) and self.seen["turn"] == pending.seat:
                self._send(pending)
                mirror = earlier.after(move, self.seen, 1)
        elif not mirror.differences and self._is_overdue(mirror):
            mirror = earlier.after(move, self.seen, len(mirror.forced) + 1)
        unknowable = mirror.differences and (mirror.hides_cards or earlier.hides_cards)
        if unknowable or mirror.stacker.off_script:
            raise _Unsupported
        for table, forced in mirror.forced:
            if not (chosen or mirror.differences) and self._had_choice(table):
                return
            self.moves.append(forced)
        if mirror.differences:
            self._disagree("state", mirror.differences)
        self.mirror, self.tables[len(self.moves)] = mirror, mirror.table

    def _is_overdue(self, mirror: Mirror) -> bool:
        """Whether the game waits for a move that this engine can only make by itself."""
        hello = self.opponent.hello
        if mirror.pending is None or hello.lists(mirror.pending.name):
            return False
        return freedoms.forced_move(freedoms.open_moves(mirror.table), hello) is not None

    def _had_choice(self, table: Table) -> bool:
        """The engine has passed or accepted. If another move was open, it must still make that."""
        hello = self.opponent.hello
        others = (each for each in freedoms.open_moves(table) if hello.lists(each.name))
        choice = next((each for each in others if each.name not in freedoms.FORCED_MOVES), None)
        if choice is None or not self._insisting:
            return False
        self._move, self.over = choice, True
        self.moves.append(choice)
        if self._send(choice).rejected is not None:
            self.opponent.hasty += 1
            self._disagree("refused")
        return True

    def _send(self, move: Move) -> Reply:
        reply = self.opponent.send(move)
        if reply.unsupported:
            raise _Unsupported
        self.seen = reply.state
        return reply

    def _disagree(
        self,
        symptom: Symptom,
        differences: Sequence[Difference] = (),
        error: EngineError | None = None,
    ) -> None:
        game = replace(self._start, moves=tuple(self.moves))
        self.over = True
        self.disagreement = Disagreement(
            game, self._move, symptom, self._refusal, differences, self.seen, error
        )
