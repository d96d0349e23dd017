"""Bots: each makes the first kind of move that it can, with random arguments.

They know only which moves are legal, the hints in the moves' declarations, and whether a
`watchful` move would cost them cards.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import Any

from unospec._compiler.program import Program
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language.module import MoveDeclaration
from unospec._semantics.interpreter import Function, Interpreter
from unospec._semantics.position import CLOCKWISE, PENDING, Position

Random = Callable[[], float]
_Attempts = list[tuple[Function, Function]]
"""For each kind of move, the function that picks one and the function that it then calls."""
_PRIORITY = {"watchful": 0, "first": 1, None: 2, "last": 3}


class Bots:
    """`then` gives, for a move's name, what to call with the position, the seat and the arguments.

    By default that is the compiled move itself, so the position changes in place.
    """

    def __init__(
        self,
        program: Interpreter,
        *,
        watchful: bool = False,
        then: Callable[[str], Function] | None = None,
    ) -> None:
        self._program = program if isinstance(program, Program) else Program.of(program.rules)
        self._then = then or program.make
        idle = ("never",) if watchful else ("never", "watchful")
        moves = [move for move in program.rules.moves.values() if move.bots not in idle]
        moves.sort(key=lambda move: -1 if move.bot_percent else _PRIORITY[move.bots])
        unasked = [move for move in moves if move.group in ("turn", "anytime")]
        self._answers = self._attempts([move for move in moves if move.group == "asked"], None)
        self._on_turn = self._attempts(unasked, True)
        self._off_turn = self._attempts(unasked, False)
        self._turn, self._winner = (program.layout.slots[name] for name in ("turn", "winner"))

    def _attempts(self, moves: list[MoveDeclaration], on_turn: bool | None) -> _Attempts:
        picks = ((move.name, self._program.pick(move.name, on_turn=on_turn)) for move in moves)
        return [(pick, self._then(name)) for name, pick in picks if pick]

    def play(self, position: Position, random: Random, most: int) -> int:
        """Make moves until the round has a winner, no bot can move, or `most` are made.

        Returns how many were made. After a RuleFault the position is spoiled.
        """
        on_turn, off_turn, turn, winner = self._on_turn, self._off_turn, self._turn, self._winner
        for made in range(most):
            if position[winner] is not None:
                return made
            if position[PENDING] or off_turn:
                if not self.step(position, random, position[CLOCKWISE][0]):
                    return made
                continue
            if (player := position[turn]) is None:
                return made
            for pick, then in on_turn:
                if pick(position, player, random, then):
                    break
            else:
                return made
        return most

    def step(self, position: Position, random: Random, seats: Container[int]) -> bool:
        """Let one of these seats make one move, and say whether any did."""
        if position[PENDING]:
            asked = [seat for seat in position[PENDING][-1].seats if seat in seats]
            while asked:
                seat = asked.pop(int(random() * len(asked)))
                if any(pick(position, seat, random, then) for pick, then in self._answers):
                    return True
            return False
        turn = position[self._turn]
        # The others come first: a chance to move out of turn passes once the turn is taken.
        for seat in position[CLOCKWISE][turn] if turn is not None else ():
            if seat in seats:
                for pick, then in self._on_turn if seat == turn else self._off_turn:
                    if pick(position, seat, random, then):
                        return True
        return False


class Adviser:
    """Says which move the bots would make, without making it."""

    def __init__(self, program: Interpreter, *, watchful: bool = False) -> None:
        self._chosen: tuple[str, int, tuple[Any, ...]] = ("", 0, ())
        self._bots = Bots(program, watchful=watchful, then=self._note)
        self._calm = Adviser(program) if watchful else None
        self._declared = program.rules.moves

    def _note(self, name: str) -> Function:
        def note(position: Position, seat: int, *arguments: Any) -> None:
            self._chosen = name, seat, arguments

        return note

    def choose(
        self, table: Table, random: Random, seats: Container[int] | None = None
    ) -> Move | None:
        seats = range(table.players) if seats is None else seats
        if not self._bots.step(table.position, random, seats):
            return None
        name, seat, option = self._chosen
        legal = table.options(name, seat) if any(value is True for value in option) else ()
        move = table.move_of(name, seat, table.without_idle_flags(name, seat, option, legal))
        if self._calm and self._declared[name].bots == "watchful" and _backfires(table, move):
            others = (m for m in table.legal_moves() if m.name == name and m.seat in seats)
            safe = next((other for other in others if not _backfires(table, other)), None)
            return safe or self._calm.choose(table, random, seats)
        return move


def _backfires(table: Table, move: Move) -> bool:
    after = table.copy()
    after.apply(move)
    return len(after["seat.hand"][move.seat]) > len(table["seat.hand"][move.seat])
