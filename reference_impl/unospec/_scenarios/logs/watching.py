"""Following the cards and the chance of one move, and steering them to what a log says."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

from unospec._language.deck import Card
from unospec._language.module import ChanceTable, Rank
from unospec._scenarios.logs.events import Drawn, Rolled
from unospec._semantics.chance import Chance
from unospec._semantics.position import CHANCE, Layout, Position


class Watch:
    """Takes over a position's draw pile, hands and chance until the `with` block ends.

    The draw pile gives the first of `wanted` that it holds, and a device the first of `outcomes`.
    """

    def __init__(
        self,
        layout: Layout,
        position: Position,
        wanted: Iterable[str] = (),
        outcomes: Sequence[Rolled] = (),
    ) -> None:
        self.wanted, self.outcomes = list(wanted), list(outcomes)
        self.drawn: list[Drawn] = []
        self.rolls: list[Rolled] = []
        """One that was not among `outcomes` has line 0."""
        self.refilled = False
        self.mixed = False
        """Whether any cards but the draw pile's were shuffled."""
        self._position, self._in_flight = position, False
        self._draw, self._hands = layout.slots["draw_pile"], layout.slots["seat.hand"]

    def __enter__(self) -> Watch:
        position = self._position
        self._chance: Chance = position[CHANCE]
        position[CHANCE] = self
        position[self._draw] = pile = _DrawPile(position[self._draw])
        position[self._hands] = hands = list(map(_Hand, position[self._hands]))
        pile.watch = self
        for hand in hands:
            hand.watch = self
        return self

    def __exit__(self, *_: object) -> None:
        position = self._position
        position[CHANCE] = self._chance
        position[self._draw] = position[self._draw].copy()
        position[self._hands] = [hand.copy() for hand in position[self._hands]]

    def shuffle(self, pile: list[Card]) -> None:
        self._chance.shuffle(pile)
        if pile is self._position[self._draw]:
            self.refilled = True
        else:
            self.mixed = True

    def roll(self, table: ChanceTable) -> Rank:
        rolled = next((each for each in self.outcomes if each.device == table.name), None)
        if rolled and rolled.outcome in table.weights:
            self.outcomes.remove(rolled)
            # The rules compare words by identity, so the table's own object must come back.
            outcome = next(each for each in table.weights if each == rolled.outcome)
            self.rolls.append(rolled)
        else:
            outcome = self._chance.roll(table)
            self.rolls.append(Rolled(0, table.name, outcome))
        return outcome

    def stack(self, pile: list[Card]) -> None:
        for name in self.wanted:
            for card in reversed(pile):
                if card.name == name:
                    pile.remove(card)
                    pile.append(card)
                    return

    def note_taken(self, card: Card) -> None:
        if card.name in self.wanted:
            self.wanted.remove(card.name)
        self.drawn.append(Drawn(None, card.name))
        self._in_flight = True

    def note_received(self, hand: list[Card], card: Card) -> None:
        if self._in_flight and self.drawn[-1].card == card.name:
            hands = enumerate(self._position[self._hands])
            self.drawn[-1] = Drawn(next(seat for seat, each in hands if each is hand), card.name)
        self._in_flight = False


class _DrawPile(list[Card]):
    watch: Watch

    def __getitem__(self, index: Any) -> Any:
        if index == -1:
            self.watch.stack(self)
        return super().__getitem__(index)

    def pop(self, index: SupportsIndex = -1) -> Card:
        self.watch.stack(self)
        card = super().pop(index)
        self.watch.note_taken(card)
        return card


class _Hand(list[Card]):
    watch: Watch

    def append(self, card: Card) -> None:
        self.watch.note_received(self, card)
        super().append(card)
