"""A deck's cards, with their counts and points."""

from __future__ import annotations

from collections.abc import Iterator

from unospec._language.deck import Deck
from unospec._wording import counted


def deck_lines(deck: Deck) -> Iterator[str]:
    width = max(map(len, ["Card", *deck.cards]))
    yield f"{'Card':{width}}  Count  Points" + ("  Back" if deck.two_sided else "")
    for name, card in deck.cards.items():
        back = f"  {card.back.points:4}" if deck.two_sided else ""
        yield f"{name:{width}}  {deck.counts[name]:5}  {card.points:6}{back}"
    yield ""
    yield counted(sum(deck.counts.values()), "card")


def deck_json(deck: Deck) -> dict[str, object]:
    rows = [
        {"card": name, "count": deck.counts[name], "points": card.points}
        | ({"back_points": card.back.points} if deck.two_sided else {})
        for name, card in deck.cards.items()
    ]
    return {"total": sum(deck.counts.values()), "cards": rows}
