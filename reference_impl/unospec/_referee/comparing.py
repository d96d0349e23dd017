"""How a state that an engine shows differs from the reference's, beyond the freedoms."""

from __future__ import annotations

from collections import Counter
from itertools import chain

from unospec._engines import freedoms, states
from unospec._engines.protocol import Json
from unospec._engines.states import Difference
from unospec._errors import InputError
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._game.values import Decoder
from unospec._game.watching import Drawn
from unospec._referee.candidate import Candidate

_TAKEN_OVER = {
    "color": "current_color",
    "scores": "seat.score",
    **{name: name for name in ("turn", "direction", "dealer", "points", "match_winners")},
}


def differences(candidate: Candidate, seen: Json) -> list[Difference]:
    """In the fields that `seen` has. The piles count only where all else agrees."""
    table = candidate.table
    state = table.state()
    state["hand_sizes"] = [len(hand) for hand in state["hands"]]
    free = _free_fields(candidate, state, seen)
    found: list[Difference] = []
    for name in states.STATE_FIELDS:
        if name in seen and name in state and seen[name] != state[name] and name not in free:
            found += states.field_differences(name, state[name], seen[name])
    if "draw" not in seen and "discard" not in seen:
        return found
    sizes = {f"{pile}_size": len(state[pile]) for pile in ("draw", "discard")}
    return [*_wrong_copies(table, state, seen), *(found or states.unmet(sizes, seen))]


def settled(candidate: Candidate, hands: list[list[str]]) -> Candidate:
    """With the engine's hands, if they are the same cards shared out another way."""
    held = candidate.table["seat.hand"]
    same_cards = Counter(card.name for card in chain(*held)) == Counter(chain(*hands))
    if not same_cards or list(map(len, held)) != list(map(len, hands)):
        return candidate
    return candidate._replace(table=_holding(candidate.table, hands), unsettled=False)


def taken_over(table: Table, seen: Json) -> Table | None:
    """The table as an engine shows it. The draw pile gives or takes what that calls for.

    None if the deck lacks the cards, or if only one of the two has ended the round.
    """
    is_over = seen["winner"] is not None if "winner" in seen else not all(seen["hands"])
    if is_over != (table.winner is not None) or (seen["top"] is None) == bool(
        table["discard_pile"]
    ):
        return None
    state, faces = table.state(), {card.name: card for card in table.cards()}
    spare = Counter(chain(state["draw"], state["discard"], *state["hands"]))
    spare.subtract(chain(*seen["hands"]))
    piles: dict[str, list[str]] = {"discard_pile": [], "draw_pile": []}
    top = state["discard"] if seen["top"] == state["top"] else [seen["top"], *state["discard"]]
    wanted = seen.get("discard", top), [*state["draw"], *spare.elements()]
    for pile, names in zip(piles.values(), wanted, strict=True):
        for name in names:
            pile += [name] * (spare[name] > 0)
            spare[name] -= spare[name] > 0
    if any(spare.values()) or piles["discard_pile"][:1] != [seen["top"]] * bool(state["top"]):
        return None
    table = _holding(table, seen["hands"])
    values: Json = {name: [faces[card] for card in pile[::-1]] for name, pile in piles.items()}
    free, decoder = freedoms.free_fields(state), Decoder(table.rules, table.players, None)
    for field, name in _TAKEN_OVER.items():
        if seen.get(field) is not None and field not in free and not table.question:
            try:
                values[name] = decoder.variable(table.rules.names.variables[name], seen[field], "")
            except InputError:
                return None
    for name, value in values.items():
        table.position[table.program.layout.slots[name]] = value
    return table


def cards_given(table: Table, move: Move, seen: Json) -> list[Drawn]:
    """The cards that must have left the draw pile, for the engine to show this after the move."""
    is_deal = table.rules.moves[move.name].group == "setup"
    gathered = is_deal and table["stage"] == "over"
    held = [Counter(() if gathered else (c.name for c in hand)) for hand in table["seat.hand"]]
    played = move.arguments.get("card")
    if isinstance(played, str):
        held[move.seat][played] -= 1
    hands = [Counter[str](hand) for hand in seen["hands"]]
    # Hands may have changed owners, so a card is new only if no hand had it.
    new, given = sum(hands, Counter[str]()) - sum(held, Counter[str]()), list[Drawn]()
    for seat, hand in enumerate(hands):
        own = (hand - held[seat]) & new
        new -= own
        given += (Drawn(seat, name) for name in own.elements())
    turned = seen.get("discard", [seen["top"]])[::-1] if is_deal else [seen["top"]]
    unchanged = [card.name for card in table["discard_pile"][-1:] if not is_deal]
    return given + [Drawn(None, name) for name in turned if name not in (None, played, *unchanged)]


def hides_cards(candidate: Candidate) -> bool:
    """Whether shuffled cards may have gone, unseen, to some other pile than the usual ones."""
    table = candidate.table
    usual = (*table["seat.hand"], table["draw_pile"], table["discard_pile"])
    return candidate.shuffled and sum(map(len, usual)) < len(table.cards())


def _holding(table: Table, hands: list[list[str]]) -> Table:
    table, faces = table.copy(), {card.name: card for card in table.cards()}
    way = -1 if table.rules.names.variables["seat.hand"].seen_by == "nobody" else 1
    table["seat.hand"][:] = [[faces[name] for name in hand[::way]] for hand in hands]
    return table


def _free_fields(candidate: Candidate, state: Json, seen: Json) -> set[str]:
    free = {*freedoms.free_fields(state), "points" if state["winner"] is None else "dealer"}
    question = candidate.table.question
    if question and len(question.seats) > 1:
        free.add("turn")
    if not any(state["shown"]):
        free.add("shown")
    if "scores" not in seen and not seen.get("match_winners"):
        free.add("match_winners")
    return free


def _wrong_copies(table: Table, state: Json, seen: Json) -> list[Difference]:
    """Cards that were doubled, or lost. Only a state with both piles can show a loss."""
    if "draw" not in seen or all(
        seen.get(key) == state[key] for key in ("hands", "draw", "discard")
    ):
        return []
    whole = "discard" in seen and ("extra" in seen or "extra" not in state)
    return states.wrong_copies(states.cards_in(state, table.rules), seen, table.rules, whole=whole)
