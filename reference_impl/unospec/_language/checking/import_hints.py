"""Hints for an action or rank that belongs to a shipped module which is not loaded."""

from __future__ import annotations

from collections.abc import Callable

from unospec._language.module import Module
from unospec._language.reading.shipped import shipped_modules


def home_of_action(name: str) -> str:
    return _home(name, lambda module: any(action.name == name for action in module.actions))


def home_of_rank(name: str) -> str:
    return _home(
        name,
        lambda module: any(
            name in group.ranks for clause in module.clauses for group in clause.cards
        ),
    )


def _home(name: str, declares: Callable[[Module], bool]) -> str:
    homes = [module.name for module in shipped_modules().values() if declares(module)]
    return f"'{name}' comes with {' or '.join(homes)}: name that under 'extends'" if homes else ""
