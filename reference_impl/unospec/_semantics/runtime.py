"""All that compiled rules can call. They are given no builtins."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from math import comb
from typing import Any, NamedTuple, NoReturn

from unospec import _limits
from unospec._language.deck import Card
from unospec._semantics.position import (
    ASKED,
    FUEL,
    PENDING,
    SHOWN,
    Paused,
    Position,
    Question,
    turn_over,
)

EMPTY_PILE = "took a card from an empty pile"
CARD_NOT_THERE = "moved a card from a pile that does not hold it"
NO_SEAT = "used a seat that is nothing"
DIVIDED_BY_ZERO = "divided by zero"
_FEW_CARDS = 8


class Fault(Exception):
    """What a rule did wrong, worded to follow the clause's name."""


class Refusal(NamedTuple):
    clause: str
    argument: str = ""
    """The argument that is missing or out of range, if that is the cause."""


def exhausted() -> NoReturn:
    raise Fault(f"passed the limit of {_limits.STEPS_PER_MOVE:,} steps in one move")


def spend(position: Position, steps: int) -> None:
    position[FUEL] -= steps
    if position[FUEL] < 0:
        exhausted()


def bounded(number: int) -> int:
    if abs(number) > _limits.NUMBER:
        raise Fault(f"made a number beyond the limit of {_limits.NUMBER:,}")
    return number


def seated(seat: int | None) -> int:
    if seat is None:
        raise Fault(NO_SEAT)
    return seat


def joined(one: Sequence[Any], other: Sequence[Any]) -> tuple[Any, ...]:
    if len(one) + len(other) > _limits.LIST_ITEMS:
        raise Fault(f"made a list longer than the limit of {_limits.LIST_ITEMS:,}")
    return (*one, *other)


def end_of(items: Sequence[Any], end: int, blank: Any) -> Any:
    return items[end] if items else blank


def without(items: Sequence[Any], unwanted: Any) -> tuple[Any, ...]:
    return tuple([each for each in items if each != unwanted])


def without_one(items: Sequence[Any], unwanted: Any) -> tuple[Any, ...]:
    at = items.index(unwanted) if unwanted in items else len(items)
    return (*items[:at], *items[at + 1 :])


def distinct(items: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(items))


def selections(position: Position, cards: Sequence[Card], size: int) -> list[tuple[Card, ...]]:
    spend(position, comb(len(cards), size) // 4)
    real = in_deck_order([card for card in cards if card.name])
    return list(dict.fromkeys(combinations(real, size)))


def in_deck_order(cards: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.index))


def is_selection(chosen: Sequence[Card], cards: Sequence[Card], size: int) -> bool:
    return len(chosen) == size and Counter(chosen) <= Counter(cards)


def move_cards(
    source: list[Card], to: list[Card], cards: Sequence[Card], topmost: bool, under: bool
) -> None:
    moving = list(cards)
    if len(moving) > _FEW_CARDS:
        source[:] = _less(source[::-1], moving)[::-1] if topmost else _less(source, moving)
    else:
        for card in moving:
            if card not in source:
                raise Fault(CARD_NOT_THERE)
            del source[-1 - source[::-1].index(card) if topmost else source.index(card)]
    at = 0 if under else len(to)
    to[at:at] = moving


def _less(pile: list[Card], cards: list[Card]) -> list[Card]:
    """The pile without the first copy of each card, in one pass."""
    wanted, kept = Counter(cards), []
    for card in pile:
        if wanted.get(card):
            wanted[card] -= 1
        else:
            kept.append(card)
    if wanted.total():
        raise Fault(CARD_NOT_THERE)
    return kept


def move_pile(source: list[Card], to: list[Card], under: bool) -> None:
    moving = source.copy()
    source.clear()
    at = 0 if under else len(to)
    to[at:at] = moving


def rotate(piles: list[list[Card]], seats: Sequence[int]) -> None:
    ring = distinct(seats)
    passed = [piles[seated(seat)] for seat in ring]
    for seat, pile in zip(ring[1:] + ring[:1], passed, strict=True):
        piles[seat] = pile


def show(position: Position, cards: Sequence[Card], seats: Sequence[int]) -> None:
    real = tuple(card for card in cards if card.name)
    position[SHOWN] = joined(position[SHOWN], [(seated(seat), real) for seat in distinct(seats)])
    if sum(len(each) for _, each in position[SHOWN]) > _limits.SHOWN_CARDS:
        raise Fault(f"showed more than the limit of {_limits.SHOWN_CARDS:,} cards in one move")


def ask(position: Position, seats: Sequence[int], moves: tuple[str, ...], clause: str) -> None:
    if seats:
        question = Question(tuple(map(seated, distinct(seats))), moves, clause)
        position[ASKED] = joined(position[ASKED], (question,))


def pause(position: Position, move: str, step: str | None, inputs: tuple[Any, ...]) -> None:
    rest = [Paused(move, step, inputs)] if step else []
    position[PENDING] = joined(position[PENDING], [*rest, *reversed(position[ASKED])])
    position[ASKED] = ()


def resume(position: Position, steps_from: Callable[[str, str], Callable[..., None]]) -> None:
    while position[PENDING] and isinstance(paused := position[PENDING][-1], Paused):
        position[PENDING] = position[PENDING][:-1]
        steps_from(paused.move, paused.step)(position, *paused.inputs)


def answers(position: Position, seat: int, move: str) -> bool:
    pending = position[PENDING]
    return bool(pending) and seat in pending[-1].seats and move in pending[-1].moves


def waiting(position: Position, otherwise: str) -> Refusal:
    return Refusal(position[PENDING][-1].clause if position[PENDING] else otherwise)


HELPERS: dict[str, Any] = {
    each.__name__: each
    for each in (
        *(exhausted, spend, bounded, joined, end_of, without, without_one, distinct, selections),
        *(in_deck_order, is_selection, move_cards, move_pile, rotate, turn_over, show),
        *(ask, pause, resume, answers, waiting),
        *(len, tuple, list, range, int, sum, min, max),
    )
}
