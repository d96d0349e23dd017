"""Whether an engine's refill mixes the cards. No single game can tell, so several are compared."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from random import Random

from unospec._conformance.fuzz.duel import Duel, Opponent
from unospec._game.move import Move
from unospec._search.game import GameRecord, legal_options
from unospec._search.positions import Positions

_TRIALS, _CARDS, _MOST_MOVES = 8, 12, 60
_SMALLEST_PILE = 24
"""With this many different cards, a fair shuffle shows a pattern in under one run in 10**8."""


@dataclass(frozen=True, slots=True)
class Pattern:
    text: str
    certain: bool = True
    """Not so where the shuffle may be fair, and only its seed stuck."""


def refill_pattern(
    opponent: Opponent, positions: Positions, players: int, random: Random
) -> Pattern | None:
    """What the refills have in common, though the discards and the seed differ each time."""
    orders, places = [], []
    for _ in range(_TRIALS):
        game = GameRecord(positions.refill(players), seed=random.randrange(10**9))
        pile = game.given.discard[1:]
        order = [name for name in _refilled_order(opponent, game, random) if name in pile]
        if len(pile) < _SMALLEST_PILE or len(order) < _CARDS // 2:
            return None
        orders.append(tuple(order[: _CARDS // 2]))
        places.append([pile.index(name) for name in order])
    these = f"In {_TRIALS} refills from {len(pile)} cards, each with another order and seed,"
    if len(set(orders)) == 1:
        return Pattern(f"{these} the first cards were always {', '.join(orders[0][:3])}.")
    for lag in (1, 2):
        gaps = Counter(b - a for order in places for a, b in zip(order, order[lag:], strict=False))
        [(_, most)] = gaps.most_common(1)
        if 3 * most >= 2 * gaps.total():
            return Pattern(f"{these} the cards came out in the order of the discards, or nearly.")
    if len({tuple(order[: _CARDS // 2]) for order in places}) == 1:
        return Pattern(f"{these} the cards were moved in just the same way.", certain=False)
    if len({order[0] for order in places}) == 1:
        return Pattern(f"{these} the first card always came from the same place in the discards.")
    return None


def _refilled_order(opponent: Opponent, game: GameRecord, random: Random) -> list[str]:
    """The first cards of the new draw pile: as the engine reports it, or else as they are drawn."""
    duel = Duel(opponent, game)
    order: list[str] = []
    for _ in range(_MOST_MOVES):
        if duel.over or len(order) > _CARDS or not (move := _drawing_move(duel)):
            break
        before = duel.seen
        duel.attempt(move)
        for old, new in zip(before["hands"], duel.seen["hands"], strict=True):
            # A hand does not say in which order cards came that were drawn together.
            gained = list((Counter(new) - Counter(old)).elements())
            order += random.sample(gained, len(gained))
        if len(draw := duel.seen.get("draw", [])) > _CARDS:
            order += draw
    return order[1 : _CARDS + 1]


def _drawing_move(duel: Duel) -> Move | None:
    table = duel.table
    options = legal_options(table)
    names = (name for name in ("draw", "pass", "accept", "play") if name in options)
    name = next(filter(duel.opponent.hello.lists, names), None)
    return table.move_of(name, *options[name][0]) if name else None
