"""Changing how many copies of its cards a deck has, by the `copies` and `decks` clauses."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import combinations

from unospec import _limits
from unospec._language.checking.parameter_values import ParameterValues
from unospec._language.composing.names import Names
from unospec._language.deck import Card, Deck
from unospec._language.module import Clause
from unospec._language.nodes import constant
from unospec._language.types import CARD, FLAG, NUMBER


def recounted(
    deck: Deck, names: Names, clauses: Iterable[Clause], ancestors: Mapping[str, frozenset[str]]
) -> Deck:
    """The deck after every `copies` clause, and then every `decks` clause."""
    changes = [clause for clause in clauses if clause.recounts]
    if not changes:
        return deck
    counter = _Counter(ParameterValues(names, deck, "the deck"), ancestors)
    counts, by = dict(deck.counts), dict[str, tuple[str, ...]]()
    for name, card in deck.cards.items():
        applying = [it for it in changes if it.recounts == "copies" and counter.applies(it, card)]
        counter.refuse_clashes(applying, card, counts[name])
        for clause in applying:
            before, counts[name] = counts[name], counter.copies(clause, card, counts[name])
            by[name] = by.get(name, ()) + (clause.id,) * (counts[name] != before)
            _check_size(sum(counts.values()), clause)
    for clause in changes:
        if clause.recounts == "decks" and (decks := counter.decks(clause)) > 1:
            counts = {name: copies * decks for name, copies in counts.items()}
            by = {name: (*by.get(name, ()), clause.id) for name in counts}
            _check_size(sum(counts.values()), clause)
    if counts == deck.counts:
        return deck
    cards = [card for name, card in deck.cards.items() for _ in range(counts[name])]
    return Deck(cards, deck.blank, {name: ids for name, ids in by.items() if ids})


class _Counter:
    def __init__(self, values: ParameterValues, ancestors: Mapping[str, frozenset[str]]) -> None:
        self._value, self._ancestors = values.value, ancestors

    def applies(self, clause: Clause, card: Card | None = None) -> bool:
        scope = {"card": constant(card, CARD)} if card else {}
        when = not clause.when or self._value(clause.when, FLAG, scope)
        return when and not (clause.unless and self._value(clause.unless, FLAG, scope))

    def copies(self, clause: Clause, card: Card, before: int) -> int:
        assert clause.body
        scope = {"card": constant(card, CARD), "copies": constant(before, NUMBER)}
        copies: int = self._value(clause.body, NUMBER, scope)
        if copies < 0:
            raise clause.body.error(f"there cannot be {copies} copies of '{card.name}'")
        return copies

    def decks(self, clause: Clause) -> int:
        assert clause.body
        decks: int = self._value(clause.body, NUMBER, {}) if self.applies(clause) else 1
        if decks < 1:
            raise clause.body.error(f"there cannot be {decks} decks")
        return decks

    def refuse_clashes(self, clauses: list[Clause], card: Card, before: int) -> None:
        """Only their names order two modules that do not extend each other."""
        for one, other in combinations(clauses, 2):
            if one.module in (other.module, *self._ancestors[other.module]):
                continue
            if other.module in self._ancestors[one.module]:
                continue
            one_first = self.copies(other, card, self.copies(one, card, before))
            if one_first != self.copies(one, card, self.copies(other, card, before)):
                raise one.spot.error(
                    f"'{one.id}' clashes with '{other.id}': both count '{card.name}'",
                    "leave one module out, or let one extend the other",
                    other.spot.problem(f"'{other.id}' is here"),
                )


def _check_size(cards: int, clause: Clause) -> None:
    if cards > _limits.DECK_CARDS:
        raise clause.spot.error(f"the deck is over the limit of {_limits.DECK_CARDS:,} cards")
