"""Telling that a condition asks for a card which the deck does not have."""

from __future__ import annotations

from unospec._language.checking.constants import fold
from unospec._language.deck import Deck
from unospec._language.nodes import Node, constant, holds

_MOST_CARDS = 8
"""How many of the cards that one condition speaks of are examined."""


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


def _supposing(node: Node, subject: Node, card: Node) -> Node:
    if node == subject:
        return card
    if not node.args:
        return node
    return fold(node.with_args(*(_supposing(part, subject, card) for part in node.args)))
