"""Hints for an action or rank that belongs to a shipped module which is not loaded."""

from __future__ import annotations

from collections.abc import Callable

from unospec._language.module import Module


def home_of_action(name: str) -> str:
    return _home(name, lambda module: any(each.name == name for each in module.actions))


def home_of_rank(name: str) -> str:
    return _home(
        name,
        lambda module: any(name in group.ranks for each in module.clauses for group in each.cards),
    )


def _home(name: str, declares: Callable[[Module], bool]) -> str:
    from unospec._language.loader import shipped_modules  # The loader imports the checkers.

    homes = [each.name for each in shipped_modules().values() if declares(each)]
    return f"'{name}' comes with {' or '.join(homes)}: name that under 'extends'" if homes else ""
