"""The reference, kept in step with an engine whose shuffles it cannot foresee.

Once a pile has been shuffled its order is unknown. Before each move it is stacked so as to give
the cards that the engine turned out to give, provided that the pile holds them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from unospec._engines import states
from unospec._engines.protocol import Json
from unospec._engines.states import Difference
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language.deck import Card
from unospec._language.module import ChanceTable, Rank
from unospec._referee.freedoms import FORCED_MOVES, free_fields, returned_opening
from unospec._semantics.chance import Chance

_MOST_FORCED = 4
_MOST_REPAIRS = 4


class Stacker(Chance):
    """Its shuffles bring the wished cards to the top."""

    wished: Sequence[str] = ()
    laid: Sequence[list[Card]] = ()
    """Each pile that was stacked in this move, from its top."""
    marking = False
    """Whether to stack copies, so that each card can be told from its twins and followed."""
    off_script = False
    """Whether there was a roll whose outcome the engine has not been told."""

    def shuffle(self, pile: list[Card]) -> None:
        self.uses += 1
        self.stack(pile)

    def roll(self, table: ChanceTable) -> Rank:
        self.off_script |= not self.script.get(table.name)
        uses, outcome = self.uses, super().roll(table)
        self.uses = uses
        return outcome

    def stack(self, pile: list[Card]) -> None:
        names, first, later = [card.name for card in reversed(pile)], [], []
        for name in self.wished:
            if name in names:
                first.append(names.pop(names.index(name)))
            else:
                later.append(name)
        cards = {card.name: card for card in pile}
        laid = [copy(cards[name]) if self.marking else cards[name] for name in first + names]
        pile[:] = laid[::-1]
        self.wished, self.laid = later, [*self.laid, laid]


@dataclass(frozen=True)
class Mirror:
    table: Table
    state: Json
    shuffled: bool = False
    """Whether the order of the draw pile is unknown."""
    ran_out: bool = False
    """Whether the draw pile has been empty, so that an engine may have refilled it early."""
    forced: tuple[tuple[Table, Move], ...] = ()
    """Each `pass` or `accept` that followed the last move, with the table before it."""
    differences: Sequence[Difference] = ()

    @classmethod
    def of(cls, table: Table) -> Mirror:
        table.chance = Stacker(0, table.chance.script)
        return cls(table, table.state())

    @property
    def stacker(self) -> Stacker:
        assert isinstance(self.table.chance, Stacker)
        return self.table.chance

    @cached_property
    def pending(self) -> Move | None:
        return pending_move(self.table)

    @property
    def hides_cards(self) -> bool:
        """Whether shuffled cards may have gone, unseen, to some other pile than the usual ones."""
        usual = (*self.state["hands"], self.state["draw"], self.state["discard"])
        return self.shuffled and sum(map(len, usual)) < len(self.table.cards())

    def after(self, move: Move, seen: Json, least_forced: int = 0) -> Mirror:
        """The outcome of a legal move that agrees with the engine's state, or else the nearest."""
        gains = self._gains(move, seen)
        best = self._outcome(move, seen, gains, least_forced)
        if not best.differences or not best.stacker.laid:
            return best
        for order in self._other_orders(move, seen, gains):
            other = self._outcome(move, seen, order, least_forced)
            if not other.differences:
                return other
            best = min(best, other, key=lambda each: len(each.differences))
        return best

    def _other_orders(self, move: Move, seen: Json, gains: list[str]) -> Iterator[list[str]]:
        order = gains
        for _ in range(_MOST_REPAIRS):
            marked = self._stacked(move, seen, order, marking=True)._making(move)
            fewer = sum(map(len, marked.state["hands"])) < sum(map(len, seen["hands"]))
            if fewer and marked.pending:
                marked = marked._making(marked.pending)
            earlier, order = order, _repaired(marked, seen)
            if order == earlier:
                break
            yield order
        # Where cards are drawn until one fits, it matters which of them came last.
        for last in dict.fromkeys(gains if move.name != "deal" else ()):
            yield [*(name for name in gains if name != last), *[last] * gains.count(last)]

    def _gains(self, move: Move, seen: Json) -> list[str]:
        """The cards that have come into the engine's hands, but for those that were due."""
        hands = [list(hand) for hand in self.state["hands"]]
        if (card := move.arguments.get("card")) in hands[move.seat]:
            hands[move.seat].remove(card)
        gains = [*chain(*map(_less, seen["hands"], hands))]
        due = () if self.shuffled else self.state["draw"]
        return _less(gains, due) if len(due) < len(gains) else gains

    def _outcome(self, move: Move, seen: Json, order: list[str], least_forced: int) -> Mirror:
        mirror = self._stacked(move, seen, order)._making(move)
        while True:
            last = len(mirror.forced) >= _MOST_FORCED
            if len(mirror.forced) >= least_forced or last or not mirror.pending:
                judged = mirror._judged(seen, self.state)
                if not judged.differences or last or not mirror.pending:
                    return judged
            forced = (*mirror.forced, (mirror.table, mirror.pending))
            pending = mirror.pending
            if mirror.shuffled and pending.name == "accept":
                laid = mirror.stacker.laid
                mirror = mirror._stacked(pending, seen, mirror._gains(pending, seen))
                mirror.stacker.laid = [*laid, *mirror.stacker.laid]
            mirror = replace(mirror, forced=forced)._making(pending)

    def _stacked(self, move: Move, seen: Json, order: list[str], marking: bool = False) -> Mirror:
        mirror = Mirror(self.table.copy(), self.state, self.shuffled, self.ran_out)
        table, stacker = mirror.table, mirror.stacker
        stacker.wished, stacker.laid, stacker.marking = order, (), marking
        draw, discard = table["draw_pile"], table["discard_pile"]
        if self.ran_out and draw and "draw" not in seen and "discard" not in seen:
            for name in _less(
                self._gains(move, seen), self.state["draw"]
            ):  # From a refill that came earlier.
                if card := next((card for card in discard[:-1] if card.name == name), None):
                    draw.append(discard.pop(discard.index(card)))
        if self.shuffled and order:
            stacker.stack(draw)
        elif not self.shuffled and move.name == "deal" and not discard:
            _stack_deal(mirror, move, seen)
        return mirror

    def _making(self, move: Move) -> Mirror:
        table = copy(self.table)  # A move replaces the position, and leaves the old one alone.
        table.apply(move)
        state, shuffled = table.state(), table.chance.uses > self.table.chance.uses
        refilled = shuffled and 0 < len(state["discard"]) <= len(self.state["discard"])
        ran_out = self.ran_out or refilled or not state["draw"]
        return Mirror(table, state, self.shuffled or shuffled or ran_out, ran_out, self.forced)

    def _judged(self, seen: Json, earlier: Json) -> Mirror:
        state, question = self.state, self.table.question
        ignored = {"draw", "discard", *free_fields(state)}
        ignored.add("points" if state["winner"] is None else "dealer")
        if "scores" not in seen:
            ignored.add("match_winners")
        if self.forced or not any(state["shown"]):
            ignored.add("shown")
        if question and len(question.seats) > 1:
            ignored.add("turn")
        unlike = (name for name in state.keys() - ignored if state[name] != seen.get(name))
        if found := states.unmet(
            {name: state[name] for name in sorted(unlike, key=_hands_first)}, seen
        ):
            return replace(self, differences=found)
        if self.ran_out and (mirror := self._with_refill(seen, earlier)):
            return mirror
        sizes = {f"{pile}_size": len(state[pile]) for pile in ("draw", "discard")}
        found = states.unmet(sizes, seen)
        if seen.get("draw", state["draw"]) != state["draw"] and sorted(seen["draw"]) != sorted(
            state["draw"]
        ):
            rules = self.table.rules
            found += states.surplus(states.cards_in(state, rules), seen, rules)
        return replace(self, differences=found) if found else self

    def _with_refill(self, seen: Json, earlier: Json) -> Mirror | None:
        """With the cards shared between the two piles as the engine has them, if they add up."""
        state = self.state
        pool = state["discard"] + state["draw"]
        if "discard" in seen:
            discard = seen["discard"]
            draw = list(seen["draw"]) if "draw" in seen else _less(pool, discard)
        else:
            draw = list((seen if "draw" in seen else state)["draw"])
            discard = _less(pool[::-1], draw)[::-1]
        if len(draw) == len(state["draw"]) or sorted(draw + discard) != sorted(pool):
            return None
        laid = len(_less(discard, earlier["discard"][:1])) if seen["top"] != earlier["top"] else 0
        refills = len(draw) > len(state["draw"]) or self.stacker.laid
        if discard[:1] != [seen["top"]] or (refills and len(discard) > 1 + bool(laid)):
            return None
        table = self.table.copy()
        cards = {card.name: card for card in (*table["draw_pile"], *table["discard_pile"])}
        for pile, names in (("draw_pile", draw), ("discard_pile", discard)):
            table[pile][:] = [cards[name] for name in reversed(names)]
        return replace(self, table=table, state=table.state())


def pending_move(table: Table) -> Move | None:
    """The `pass` or `accept` that is legal now."""
    seat = table.turn
    names = (name for name in FORCED_MOVES if name in table.rules.moves and seat is not None)
    return next((Move(seat, name) for name in names if () in table.options(name, seat)), None)


def _hands_first(field: str) -> tuple[bool, str]:
    return field != "hands", field


def _stack_deal(mirror: Mirror, deal: Move, seen: Json) -> None:
    """Hands may be dealt in any order, and a returned opening card may be shuffled in at once."""
    table, before = mirror.table, mirror.state
    draw, after = table["draw_pile"], mirror._making(deal).state
    if (returned := returned_opening(before, after)) is not None:
        below = [at for at in range(len(draw) - returned - 1) if draw[at].name == seen["top"]]
        if below:
            draw.insert(len(draw) - returned - 2, draw.pop(below[-1]))
    if table["stage"] == "new" and (dealt := sum(map(len, after["hands"]))):
        hands = draw[-dealt:]
        mirror.stacker.stack(hands)
        draw[-dealt:] = hands


def _repaired(marked: Mirror, seen: Json) -> list[str]:
    """An order that puts the engine's cards in the places to which the marked cards went."""
    table, piles = marked.table, marked.stacker.laid
    copies = {id(card) for pile in piles for card in pile}
    ours = [*table["seat.hand"], table["discard_pile"][-1:]]
    wanted: dict[int, str] = {}
    for cards, names in zip(ours, [*seen["hands"], [seen["top"]]], strict=True):
        missing = _less(names, [card.name for card in cards if id(card) not in copies])
        wanted.update(zip((id(c) for c in cards if id(c) in copies), missing, strict=False))
    order = []
    for pile in piles:
        left, placed = [card.name for card in pile], {}
        for card in pile:
            if (name := wanted.get(id(card))) in left:
                placed[id(card)] = left.pop(left.index(name))
        order += [placed.get(id(card)) or left.pop(0) for card in pile]
    return order


def _less(names: Sequence[str], others: Sequence[str]) -> list[str]:
    left = [] if names == others else list(names)
    for name in others:
        if not left:
            break
        if name in left:
            left.remove(name)
    return left
