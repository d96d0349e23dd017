"""What an engine's freedoms need of a game, merged over its modules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from unospec._errors import Problem, shorten, suggest
from unospec._language.composing.names import Names
from unospec._language.module import DeclaredFreedoms, Module


@dataclass(frozen=True, slots=True)
class Freedoms:
    implied: tuple[str, ...]
    """The moves that an engine need not list, and that a log may leave out."""
    sent_as: Mapping[str, str]
    """From a move to the one that an engine may take for it, where only the first is legal."""
    after_last_card: str | None
    """The move that an engine may wait for before it gives the cards for a last draw card."""
    refill: tuple[str, str] | None
    """The action, and the step of it, that an engine may run at any moment."""


def merge_freedoms(modules: Iterable[Module], names: Names, problems: list[Problem]) -> Freedoms:
    """The freedoms of all the modules, less the moves that they lack. A later module overrides."""
    implied: list[str] = []
    sent_as: dict[str, str] = {}
    after_last_card = refill = None
    # A shipped module may name a move that a user's game declares with arguments.
    plain = {name for name, move in names.moves.items() if not move.arguments}
    for module in modules:
        declared = module.freedoms
        if not module.trusted:
            problems += _problems(declared, names)
        implied += (move.text for move in declared.implied if move.text in plain)
        for move, substitute in declared.sent_as:
            if move.text in plain and substitute.text in plain:
                sent_as[move.text] = substitute.text
        if declared.after_last_card and declared.after_last_card.text in plain:
            after_last_card = declared.after_last_card.text
        if declared.refill:
            action, _, step = declared.refill.text.partition(".")
            refill = action, step
    return Freedoms(tuple(dict.fromkeys(implied)), sent_as, after_last_card, refill)


def _problems(declared: DeclaredFreedoms, names: Names) -> Iterator[Problem]:
    paired = (move for pair in declared.sent_as for move in pair)
    for move in filter(None, (*declared.implied, *paired, declared.after_last_card)):
        if move.text not in names.moves:
            yield from names.misspelt_move(move)
        elif names.moves[move.text].arguments:
            message = f"'{move.text}' has arguments, so it cannot be made on a player's behalf"
            yield move.spot.problem(message)
    if declared.refill:
        plain = (action for action in names.actions.values() if not action.arguments)
        steps = [f"{action.name}.{step}" for action in plain for step in action.steps]
        name, spot = declared.refill
        if name not in steps:
            message = f"'{shorten(name)}' is not a step of an action without arguments"
            yield spot.problem(message, suggest(name, steps))
