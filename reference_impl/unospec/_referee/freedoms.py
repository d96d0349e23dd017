"""What a correct engine may do its own way. Every function here reads the reference's states."""

from __future__ import annotations

from collections import Counter

from unospec._engines.protocol import Hello, Json
from unospec._game.move import Move
from unospec._game.table import Table

FORCED_MOVES = ("pass", "accept")
"""The moves that an engine may make by itself."""
SHUFFLE_SEEDS = 20


def free_fields(state: Json) -> frozenset[str]:
    """The fields that an engine may report as it likes while the reference is in this state."""
    if state.get("top") is None or state.get("winner") is not None:
        return frozenset({"turn", "color", "direction"})
    holding = sum(1 for hand in state["hands"] if hand)
    return frozenset({"direction"} if holding <= 2 else ())


def open_moves(table: Table) -> list[Move]:
    """Where a `pass` or `accept` is legal, all the moves that the game waits for; else none.

    A game never waits for calls and the like, which may be made at any time.
    """
    moves = table.rules.moves
    if not any(name in moves and table.options(name, table.turn) for name in FORCED_MOVES):
        return []
    return [move for move in table.legal_moves() if not moves[move.name].anytime]


def forced_move(moves: list[Move], hello: Hello) -> Move | None:
    """The `pass` or `accept` that is the only one of the open moves for this engine.

    To an engine with no challenge, the `accept` after a Wild Draw Four is forced.
    """
    offered = [move for move in moves if move.name in FORCED_MOVES or hello.lists(move.name)]
    return offered[0] if len(offered) == 1 and offered[0].name in FORCED_MOVES else None


def has_taken(seat: int, before: Json, engine_state: Json) -> bool:
    """Whether an engine has given cards to a seat since the reference's state `before`."""
    return len(engine_state["hands"][seat]) > len(before["hands"][seat])


def last_draw_taker(before: Json, after: Json) -> int | None:
    """The seat that took cards for the card which ended the round, between these two states."""
    if before.get("winner") is not None or after.get("winner") is None:
        return None
    if after.get("top") is None:  # A game without discards has no draw card.
        return None
    if not before["hands"][after["winner"]]:  # The last card was played in an earlier move.
        return None
    # A hand that has only changed owners, by a last card that swaps, has taken nothing.
    hands = enumerate(zip(before["hands"], after["hands"], strict=True))
    grown = (seat for seat, (old, new) in hands if Counter(old) < Counter(new))
    return next((seat for seat in grown if seat != after["winner"]), None)


def returned_opening(before: Json, after: Json) -> int | None:
    """Where in the draw pile lay an opening card that went back, between these two states."""
    if before["discard"] or not after["discard"]:
        return None
    dealt = sum(map(len, after["hands"])) - sum(map(len, before["hands"]))
    turned = before["draw"][dealt : dealt + 1]
    return dealt if turned and turned[0] not in after["discard"] else None
