"""Telling that a condition asks for a card which the deck does not have."""

from __future__ import annotations

from unospec._language.checking.constants import fold
from unospec._language.deck import Card, Deck
from unospec._language.nodes import Node, constant, holds

_MOST_CARDS = 8
"""How many of the cards that one condition speaks of are examined."""
_MOST_TRIALS = 50_000
"""Cards times terms. Past it, any card is taken to meet a condition."""


def no_card_meets(condition: Node, deck: Deck) -> bool:
    """Whether it speaks of some card, and is false whichever card that is."""
    spoken_of: list[Node] = []
    for node in condition.walk():
        is_fact = node.kind in ("attribute", "trait")
        if is_fact and len(spoken_of) < _MOST_CARDS and node.args[0] not in spoken_of:
            spoken_of.append(node.args[0])
    return any(
        all(
            holds(_supposing(condition, subject, constant(card, subject.type)), False)
            for card in (*deck.faces, deck.blank)
        )
        for subject in spoken_of
    )


def cards_meeting(condition: Node, subject: Node, deck: Deck) -> frozenset[Card]:
    """The faces that the subject can be, for all that the condition asks of it."""
    if len(deck.faces) * sum(1 for _ in condition.walk()) > _MOST_TRIALS:
        return frozenset(deck.faces)
    return frozenset(
        card
        for card in deck.faces
        if not holds(_supposing(condition, subject, constant(card, subject.type)), False)
    )


def _supposing(node: Node, subject: Node, card: Node) -> Node:
    if node == subject:
        return card
    if not node.args:
        return node
    return fold(node.with_args(*(_supposing(part, subject, card) for part in node.args)))
