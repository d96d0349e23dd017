"""One fuzzed game on an engine, until its first departure."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from unospec._engines.engine import Engine
from unospec._engines.protocol import EngineError, Hello, Json
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._referee.candidate import Candidate
from unospec._referee.departure import Departure
from unospec._referee.engine_game import EngineGame, Unsupported
from unospec._search.game import GameRecord

_DOUBTS = 3
"""A move is taken to be missing once it has been `unsupported` this often, and never made."""


class Opponent:
    """An engine, and what it has turned out to lack."""

    def __init__(self, engine: Engine, rules: Rules) -> None:
        self.engine, self.rules = engine, rules
        said = engine.hello()
        self.hello: Hello = replace(said, moves=frozenset(filter(said.lists, rules.moves)))
        self.lacks: Counter[str] = Counter()
        self.made: set[str] = set()
        self._unsupported: Counter[str] = Counter()

    def note_lack(self, what: str, move: Move | None) -> None:
        self.lacks[what] += 1
        if move:
            self._unsupported[move.name] += 1
            if self._unsupported[move.name] >= _DOUBTS and move.name not in self.made:
                left = (self.hello.moves or frozenset()) - {move.name}
                self.hello = replace(self.hello, moves=left)


class Duel:
    """It is over at the first departure or error, or where the engine cannot go on."""

    def __init__(self, opponent: Opponent, start: GameRecord) -> None:
        self.opponent, self.record = opponent, start
        """The record has every move that was sent."""
        self.over = False
        self.departure: Departure | None = None
        self.error: EngineError | None = None
        self.attempt(None)

    @classmethod
    def replay(cls, opponent: Opponent, record: GameRecord) -> Duel:
        duel = cls(opponent, replace(record, moves=()))
        for move in record.moves:
            if not duel.over and opponent.hello.lists(move.name):
                duel.attempt(move)
        return duel

    @property
    def candidate(self) -> Candidate:
        return self._game.candidate

    @property
    def table(self) -> Table:
        return self._game.candidate.table

    @property
    def seen(self) -> Json:
        return self._game.seen

    def attempt(self, move: Move | None) -> None:
        """Try a move, legal or not. None loads the position."""
        opponent, record = self.opponent, self.record
        try:
            if move is None:
                engine, rules, hello = opponent.engine, opponent.rules, opponent.hello
                position = record.given.position(rules)
                self._game = EngineGame(engine, rules, position, record.seed, hello)
                return
            self.record = replace(record, moves=(*record.moves, move))
            if self._game.attempt(move).rejected is None:
                opponent.made.add(move.name)
                self._game.finish_waiting()
        except Unsupported as lack:
            opponent.note_lack(str(lack), move)
            self.over = True
        except EngineError as error:
            self.error, self.over = error, True
        else:
            self.departure = next(iter(self._game.departures), None)
            self.over = bool(self.departure) or self._game.is_lost
