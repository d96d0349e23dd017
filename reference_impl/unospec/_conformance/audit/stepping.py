"""One move on the reference, with the cards and the chance that a log gives it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from unospec._game.move import Move
from unospec._game.table import Table
from unospec._game.watching import Drawn, Rolled, Watch

_RESTACKINGS = 3


class Step(NamedTuple):
    """`before` is never changed. Its draw pile holds the right cards, in no known order."""

    before: SteeredTable
    move: Move
    drawn: Sequence[Drawn]
    rolls: Sequence[Rolled]
    applied: tuple[str, ...]
    refilled: bool
    mixed: bool
    """Whether cards outside the draw pile were shuffled."""
    implied: bool = False


class SteeredTable(Table):
    @classmethod
    def of(cls, table: Table) -> SteeredTable:
        return cls(table.program, table.position)

    def copy(self) -> SteeredTable:
        return self.of(super().copy())

    def after(
        self, move: Move, cards: Sequence[Drawn], rolls: Sequence[Rolled], *, judged: bool = True
    ) -> tuple[SteeredTable, Step]:
        """The next table. It draws these cards as far as it can. Raises IllegalMove."""
        applied = self.program.applied
        applied.clear()
        arguments = self._judge(move) if judged else ()
        consulted, wanted = len(applied), [each.card for each in cards]
        for _ in range(_RESTACKINGS):
            del applied[consulted:]
            table = self.copy()
            with Watch(self.program.layout, table.position, wanted, rolls) as watch:
                self.program.make(move.name)(table.position, move.seat, *arguments)
            tried, wanted = wanted, _in_order_of(watch.drawn, cards)
            if wanted == tried:
                break
        clauses = tuple(dict.fromkeys(applied))
        return table, Step(
            self, move, watch.drawn, watch.rolls, clauses, watch.refilled, watch.mixed_elsewhere
        )

    def takes_every_argument(self, move: Move) -> bool:
        """For a legal move: whether it gives nothing that the rules would ignore."""
        return move.arguments.keys() <= self.as_counted(move).arguments.keys()

    def as_counted(self, move: Move) -> Move:
        """A legal move, less the arguments that the rules ignore."""
        return self.move_of(move.name, move.seat, self._judge(move))


def _in_order_of(drawn: Sequence[Drawn], cards: Sequence[Drawn]) -> list[str]:
    """The logged cards, in the order in which the rules serve the seats."""
    left, ordered = list(cards), []
    for taken in drawn:
        if own := next((each for each in left if each.seat == taken.seat), None):
            left.remove(own)
            ordered.append(own.card)
    return ordered + [each.card for each in left]
