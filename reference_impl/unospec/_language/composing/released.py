"""What the shipped modules declared in release 1.0.0, which a user's file of that time avoided.

Each name is written as a key: `owed`, `seat.hand` or `card.wild` for one that expressions see,
`step play` for a move or action, `play of color` for an argument, `table wheel` for a chance table,
`word skip` for a choice, rank or color, and `clause match` for a clause.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from unospec._files.data import data_path
from unospec._language.module import Clause, Module

PREFIX = "shipped-"
"""What a shipped name gets in front when a user's file takes its place."""


@cache
def released() -> Mapping[str, frozenset[str]]:
    """The keys of each module of the release."""
    listed = json.loads(data_path("spec", "released.json").read_text(encoding="utf-8"))
    return {module: frozenset(keys) for module, keys in listed.items()}


def is_later(clause: Clause) -> bool:
    """For a shipped clause: whether it was added after the release."""
    return f"clause {clause.id.partition('.')[2]}" not in released().get(clause.module, ())


def declared_keys(module: Module, clauses: Iterable[Clause]) -> Iterator[str]:
    """The keys of all that a module declares, with the values that these clauses of it define."""
    yield from module.parameters
    yield from (variable.name for variable in module.variables)
    yield from (definition.name for definition in module.definitions)
    yield from (clause.targets[0].text for clause in clauses if clause.kind == "value")
    yield from (f"card.{trait.name}" for trait in module.traits)
    yield from (f"table {table.name}" for table in module.chance)
    yield from (f"step {action.name}" for action in module.actions)
    for move in module.moves:
        if move.steps:
            yield f"step {move.name}"
        yield from (f"{move.name} of {argument.name}" for argument in move.arguments)
    yield from (f"word {word}" for word in (*choices_of(module), *card_words(module)))


def choices_of(module: Module) -> Iterator[str]:
    for declared in (module.parameters.values(), module.variables, module.traits, module.chance):
        yield from (word for typed in declared for word in typed.type.choices)


def card_words(module: Module) -> Iterator[str]:
    for clause in module.clauses:
        for group in clause.cards:
            words = (group.name, *group.ranks, *group.colors)
            yield from (word for word in words if isinstance(word, str) and "{" not in word)
