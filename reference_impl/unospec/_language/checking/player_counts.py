"""How many may play: the counts that all the modules allow, but for limits that are replaced."""

from __future__ import annotations

from collections.abc import Mapping

from unospec import _limits
from unospec._errors import Problem
from unospec._language.checking.parameter_values import ParameterValues
from unospec._language.composing.composition import Composition, counts_apart
from unospec._language.module import Module
from unospec._language.problems import reporting
from unospec._language.types import NUMBER

Counts = tuple[int, int]
"""The least and the most."""


def player_limits(
    composition: Composition, values: ParameterValues, problems: list[Problem]
) -> dict[str, Counts]:
    """The counts of each module whose limits stand. They have some count in common."""
    limits: dict[str, Counts] = {}
    for name, module in composition.modules.items():
        with reporting(problems):
            if name not in composition.replaced_limits and (counts := _counts(module, values)):
                for other, its_counts in limits.items():
                    if reason := counts_apart(its_counts, counts):
                        there = composition.modules[other].spot.problem(f"'{other}' is here")
                        message = f"'{name}' cannot be combined with '{other}': {reason}"
                        raise module.spot.error(message, "", there)
                limits[name] = counts
    return limits


def allowed_by_all(limits: Mapping[str, Counts]) -> Counts:
    counts = list(limits.values()) or [(2, _limits.SEATS)]
    return max(least for least, _ in counts), min(most for _, most in counts)


def _counts(module: Module, values: ParameterValues) -> Counts | None:
    if not (formulas := module.replace_players):
        return module.players
    least, most = (values.value(formula, NUMBER, {}) for formula in formulas)
    if not 1 <= least <= most <= _limits.SEATS:
        hint = f"the least comes first, and both lie between 1 and {_limits.SEATS}"
        raise formulas[least >= 1].error(f"there cannot be {least} to {most} players", hint)
    return least, most
