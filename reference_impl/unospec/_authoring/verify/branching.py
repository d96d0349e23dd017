"""Every position that one move can lead to, with shuffles and rolls as branches."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Self

from unospec._game.table import Table
from unospec._language.deck import Card
from unospec._language.module import ChanceTable, Rank
from unospec._search.game import Luck, Option
from unospec._semantics.chance import SHUFFLE, Chance
from unospec._semantics.errors import RuleFault


class _Forks(Chance):
    """Chance that takes the given branch at each fork, and the first once those are used up."""

    def __init__(self, path: list[int]) -> None:
        super().__init__(0)
        self._path, self._widths = path, list[int]()
        self.record: Luck = ()

    def copy(self) -> Self:
        return self

    def shuffle(self, pile: list[Card]) -> None:
        left, order = sorted(pile, key=lambda card: card.index), []
        while left:
            kinds = list(dict.fromkeys(left))
            order.append(kinds[self._fork(len(kinds))])
            left.remove(order[-1])
        pile[:] = reversed(order)
        self.record += ((SHUFFLE, [card.name for card in order]),)

    def roll(self, table: ChanceTable) -> Rank:
        outcomes = [outcome for outcome, weight in table.weights.items() if weight]
        outcome = outcomes[self._fork(len(outcomes))]
        self.record += ((table.name, outcome),)
        return outcome

    def next_path(self) -> list[int] | None:
        path = self._path
        while path and path[-1] + 1 == self._widths[len(path) - 1]:
            path = path[:-1]
        return [*path[:-1], path[-1] + 1] if path else None

    def _fork(self, width: int) -> int:
        self._widths.append(width)
        if len(self._path) < len(self._widths):
            self._path.append(0)
        return self._path[len(self._widths) - 1]


def branches(table: Table, name: str, option: Option) -> Iterator[tuple[Table | RuleFault, Luck]]:
    """Each result of a legal move, with the luck that gives it. There may be no end of them."""
    program, (seat, arguments) = table.program, option
    path: list[int] | None = []
    while path is not None:
        after = table.copy()
        after.chance = forks = _Forks(path)
        result: Table | RuleFault = after
        try:
            program.make(name)(after.position, seat, *arguments)
        except RuleFault as fault:
            result = fault
        yield result, forks.record
        path = forks.next_path()
