"""A position as the protocol reports it, and as one player sees it."""

from __future__ import annotations

from typing import Any

from unospec._game.values import to_json, variable_to_json
from unospec._language.module import Variable
from unospec._semantics.position import PENDING, SEATS, SHOWN, Layout, Position


def turn_of(layout: Layout, position: Position) -> Any:
    pending = position[PENDING]
    return pending[-1].seats[0] if pending else position[layout.slots["turn"]]


def protocol_state(layout: Layout, position: Position) -> dict[str, Any]:
    slots = layout.slots
    way = -1 if layout.variables["seat.hand"].seen_by == "nobody" else 1
    state = {
        "hands": [[card.name for card in hand[::way]] for hand in position[slots["seat.hand"]]],
        **_public(layout, position),
        "draw": [card.name for card in reversed(position[slots["draw_pile"]])],
        "shown": [_shown(position, seat) for seat in position[SEATS]],
    }
    extra = {
        variable.short_name: variable_to_json(variable, position[slots[name]])
        for name, variable in layout.variables.items()
        if variable.extra
    }
    return state | {"extra": extra} if extra else state


def seat_view(layout: Layout, position: Position, seat: int) -> dict[str, Any]:
    slots, variables = layout.slots, layout.variables
    hands, seen_by = position[slots["seat.hand"]], variables["seat.hand"].seen_by
    view = {
        "seat": seat,
        "hand": to_json(hands[seat]) if seen_by != "nobody" else [],
        "hand_sizes": [len(hand) for hand in hands],
        **_public(layout, position),
        "draw_size": len(position[slots["draw_pile"]]),
        "shown": _shown(position, seat),
        "extra": {
            variable.short_name: _visible(variable, position[slots[name]], seat)
            for name, variable in variables.items()
            if variable.seen_by != "nobody" and not _has_own_field(variable)
        },
    }
    backs = {
        variable.short_name: _backs(variable, position[slots[name]], seat)
        for name, variable in variables.items()
        if variable.backs
    }
    return view | {"backs": backs} if backs else view


def _public(layout: Layout, position: Position) -> dict[str, Any]:
    slots = layout.slots
    discard = [card.name for card in reversed(position[slots["discard_pile"]])]
    match_winners = position[slots["match_winners"]]
    return {
        "top": discard[0] if discard else None,
        "color": position[slots["current_color"]],
        "turn": turn_of(layout, position),
        "discard": discard,
        **{name: position[slots[name]] for name in ("direction", "dealer", "winner", "points")},
        "scores": list(position[slots["seat.score"]]),
        "match_winners": [seat for seat in position[SEATS] if seat in match_winners],
    }


def _has_own_field(variable: Variable) -> bool:
    if variable.name == "seat.hand":
        return variable.seen_by != "everyone"
    return variable.name in (
        *("discard_pile", "current_color", "turn", "direction", "dealer"),
        *("winner", "points", "seat.score", "match_winners"),
    )


def _shown(position: Position, seat: int) -> list[str]:
    return [card.name for viewer, cards in position[SHOWN] if viewer == seat for card in cards]


def _visible(variable: Variable, value: Any, seat: int) -> Any:
    data = variable_to_json(variable, value)
    return data[seat] if variable.seen_by == "owner" else data


def _backs(variable: Variable, value: Any, seat: int) -> Any:
    """Only the face that shows, since a card's name would give away both."""

    def faces(pile: list[Any]) -> list[str]:
        return [card.back.face for card in (pile if variable.backs == "all" else pile[-1:])]

    if not variable.per_seat:
        return faces(value)[::-1]
    return [[] if owner == seat else faces(pile) for owner, pile in enumerate(value)]
