"""The order in which cards came from a shuffled pile, which a live engine does not tell."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from random import Random

from unospec._engines.protocol import Json
from unospec._game.watching import Drawn
from unospec._referee.candidate import Candidate
from unospec._referee.comparing import differences

_RANDOM_ORDERS = 40


def reordered(before: Candidate, after: Candidate, given: list[Drawn], seen: Json) -> Candidate:
    """After the same move, with the `given` cards drawn in the order that best explains a state.

    It matters where cards are drawn until one fits, or where one acts as it is drawn.
    """
    step = after.steps[-1]
    takers = {card.seat for card in step.watch.drawn}
    own = [card for card in given if card.seat in takers or None in takers]
    kinds, wanted = list(dict.fromkeys(own)), Counter(card.card for card in own)

    def drawing(order: list[Drawn]) -> Candidate:
        return before.after(step.move, order, implied=step.implied)

    def misfit(made: Candidate) -> int:
        taken = Counter(card.card for card in made.steps[-1].watch.drawn)
        shown = "shown" in seen and differences(made, {"shown": seen["shown"]})
        return 2 * (taken != wanted) + bool(shown)

    def tries() -> Iterator[Candidate]:
        firsts = [drawing(sorted(own, key=card.__ne__)) for card in kinds]
        yield from firsts
        counts = [len(made.steps[-1].watch.drawn) for made in firsts]
        stopping = {card for card, count in zip(kinds, counts, strict=True) if count == min(counts)}
        last, others = [c for c in own if c in stopping], [c for c in own if c not in stopping]
        for at in range(len(others), 0, -1):
            yield drawing([*others[:at], *last, *others[at:]])
        random = Random(0)
        for _ in range(_RANDOM_ORDERS if len(kinds) > 2 else 0):
            yield drawing(random.sample(own, len(own)))

    if len(kinds) < 2 or not (least := misfit(after)):
        return after
    for made in tries():
        if (left := misfit(made)) < least:
            after, least = made, left
        if not least:
            break
    return after
