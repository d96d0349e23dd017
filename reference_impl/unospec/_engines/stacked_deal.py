"""Stage `dealt` for an engine that deals and turns the opening card in one call.

Full hands and the opening card are stacked on the draw pile. The cards that only fill the hands
up are hidden from the runner, which so judges each hand by its growth.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from unospec._engines.engine import Engine
from unospec._engines.protocol import Hello, Json, Reply
from unospec._game.move import move_from_json
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._semantics.errors import IllegalMove

CANNOT_STACK = "the stage dealt"
_MARKS = 12
"""How many places of the draw pile one trial deal follows."""


class StackedDeal:
    """Stands between the runner and the engine for one scenario."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._order: list[int] | None = None
        self._hands: list[list[str]] = []
        self._fillers: list[list[str]] = []

    def hello(self) -> Hello:
        return self._engine.hello()

    def load(self, rules: Rules, position: Json, seed: int) -> Reply:
        new = {**position, "stage": "new", "hands": [[] for _ in position["hands"]]}
        sizes = _hand_sizes(rules, new)
        wanted = [size - len(hand) for size, hand in zip(sizes, position["hands"], strict=True)]
        if min(wanted) < 0 or sum(wanted) >= len(position["draw"]):
            return Reply({}, unsupported=CANNOT_STACK)
        if self._order is None:
            self._order = self._dealing_order(rules, new, sum(sizes), seed)
        if Counter(self._order) != Counter(dict(enumerate(sizes))):
            return Reply({}, unsupported=CANNOT_STACK)
        spare, draw = _split_off(position["draw"], sum(wanted), rules)
        self._hands = position["hands"]
        self._fillers = [[spare.pop() for _ in range(count)] for count in wanted]
        full = [hand + filler for hand, filler in zip(self._hands, self._fillers, strict=True)]
        stacked = [full[seat].pop() for seat in self._order]
        return self._hiding_fillers(self._engine.load(rules, {**new, "draw": stacked + draw}, seed))

    def move(self, move: Json) -> Reply:
        return self._hiding_fillers(self._engine.move(move))

    def _dealing_order(self, rules: Rules, new: Json, dealt: int, seed: int) -> list[int]:
        """The seat that gets each card, found by trial deals of cards that occur only once."""
        marks = list(rules.deck.counts)[:_MARKS]
        deck = list(Counter(rules.deck.counts).elements())
        order: list[int] = []
        for start in range(0, dealt, len(marks)):
            followed = marks[: dealt - start]
            others = [card for card in deck if card not in marks]
            if len(others) <= dealt:
                return []
            opening, others = _split_off(others, 1, rules)
            others[start:start] = followed
            others[dealt:dealt] = opening
            draw = others + list((Counter(deck) - Counter(others)).elements())
            if self._engine.load(rules, {**new, "draw": draw}, seed).unsupported:
                return []
            hands = self._engine.move(_deal(new)).state.get("hands", ())
            order += [seat for mark in followed for seat, hand in enumerate(hands) if mark in hand]
        return order

    def _hiding_fillers(self, reply: Reply) -> Reply:
        if reply.unsupported:
            return reply
        state = dict(reply.state)
        if any(state["hands"]):
            pairs = zip(state["hands"], self._fillers, strict=True)
            state["hands"] = [list((Counter(a) - Counter(b)).elements()) for a, b in pairs]
        else:
            state["hands"] = self._hands
        if "draw" in state:
            stacked = 0 if any(reply.state["hands"]) else len(self._order or ())
            state["draw"] = state["draw"][stacked:] + [
                c for filler in self._fillers for c in filler
            ]
        return replace(reply, state=state)


def _deal(position: Json) -> Json:
    return {"seat": position["dealer"], "move": "deal"}


def _hand_sizes(rules: Rules, new: Json) -> list[int]:
    """How many cards the rules deal to each seat, before any that an opening card gives."""
    table = Table.load(rules, {**new, "draw": list(Counter(rules.deck.counts).elements())})
    try:
        table.apply(move_from_json(_deal(new)))
    except IllegalMove:
        return [0] * new["players"]
    sizes = [len(hand) for hand in table.state()["hands"]]
    return [min(filter(None, sizes)) if size else 0 for size in sizes]


def _split_off(pile: list[str], count: int, rules: Rules) -> tuple[list[str], list[str]]:
    """Some cards from low in the pile, numbers for choice, and the pile without them."""
    from_bottom = reversed(range(1, len(pile)))
    plain_first = sorted(from_bottom, key=lambda at: not rules.deck.cards[pile[at]].numbered)
    taken = set(plain_first[:count])
    left = [card for at, card in enumerate(pile) if at not in taken]
    return [pile[at] for at in sorted(taken)], left
