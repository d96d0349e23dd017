"""What a valid rule file does to the rules that it extends, and which of its clauses do nothing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, product
from pathlib import Path

from unospec._compiler.dead_clauses import dead_clauses
from unospec._compiler.rulesets import check_module, load_rules
from unospec._errors import InputError, Problem
from unospec._language.composing.released import declared_keys, released
from unospec._language.loader import shipped_paths
from unospec._language.module import Clause, Module, Parameter, Setting
from unospec._language.rules import Rules

_MOST_TRIALS = 32
"""How many combinations of parameter values are tried before a clause gets the benefit of doubt."""


@dataclass(frozen=True, slots=True)
class Review:
    """What a rule file does to the rules beneath it. All but the warnings are clause ids."""

    module: str
    adds: tuple[str, ...]
    lifts: tuple[str, ...]
    replaces: tuple[str, ...]
    warnings: tuple[Problem, ...]


def review_module(path: Path) -> Review | None:
    """The review of a rule file, or None for a shared module.

    Raises InputError with every problem.
    """
    rules = check_module(path)
    if rules is None:
        return None
    module = next(reversed(rules.modules.values()))  # It extends all the others.
    own = [clause for clause in rules.clauses.values() if clause.module == module.name]
    lifted = (
        id_
        for clause in own
        if clause.kind == "except"
        for id_ in rules.clause_set.targets[clause.id]
    )
    warnings = (
        *_check_with_companions(module, path),
        *_hiding_warnings(rules, module),
        *_dead_clause_warnings(rules, module, own),
    )
    return Review(
        module.name,
        adds=tuple(clause.id for clause in own if clause.kind != "except" and not clause.replaces),
        lifts=tuple(id_ for id_ in dict.fromkeys(lifted) if rules.clauses[id_] not in own),
        replaces=tuple(
            id_ for id_, heir in rules.replaced.items() if rules.clauses.get(heir) in own
        ),
        warnings=warnings,
    )


def _check_with_companions(module: Module, path: Path) -> list[Problem]:
    """Check the clauses marked `with`, which are read only beside those modules.

    Returns as warnings the problems beside a later module, since a user's namesake may be meant.
    """
    problems: list[Problem] = []
    warnings: list[Problem] = []
    for names in dict.fromkeys(
        tuple(need.text for need in clause.needs) for clause in module.clauses
    ):
        if names and all(name in shipped_paths() for name in names):
            try:
                load_rules("+".join((f"./{path.name}", *names)), path.parent)
            except InputError as error:
                (problems if set(names) <= released().keys() else warnings).extend(
                    problem for problem in error.problems if problem.place and problem.place.line
                )
    if problems:
        raise InputError(*problems)
    return warnings


def _hiding_warnings(rules: Rules, module: Module) -> Iterator[Problem]:
    hidden = rules.names.hidden
    own = set(declared_keys(module, module.clauses))
    for key in hidden.renamed:
        if key in own and (other := rules.names.claimed(hidden.renamed[key])):
            name, instead = key.rpartition(" ")[2], hidden.name(key, other)
            yield (rules.names.claimed(key) or module.spot).problem(
                f"a shipped module has '{name}' too, and the two stay apart",
                f"the shipped one is called '{instead}' in these rules",
            )


def _dead_clause_warnings(rules: Rules, module: Module, own: list[Clause]) -> Iterator[Problem]:
    dead = [
        clause for clause in own if clause.id in dead_clauses(rules) and clause.kind != "follows"
    ]
    if not dead:
        return
    trials = list(islice(_other_settings(rules, module, dead), _MOST_TRIALS + 1))
    for settings in reversed(trials[:_MOST_TRIALS]):  # The last choices tend to allow the most.
        try:
            still_dead = dead_clauses(
                Rules(rules.expression, replace(rules.composition, settings=settings))
            )
        except InputError:
            continue
        dead = [clause for clause in dead if clause.id in still_dead]
        if not dead:
            return
    for clause in dead if len(trials) <= _MOST_TRIALS else ():
        if clause.kind == "value":
            yield clause.spot.problem(f"nothing uses what '{clause.id}' defines")
        else:
            hint = "with this deck its condition is never met, or what it acts on never happens"
            yield clause.spot.problem(f"'{clause.id}' can never apply", hint)


def _other_settings(
    rules: Rules, module: Module, dead: list[Clause]
) -> Iterator[dict[str, dict[str, Setting]]]:
    """Every mix of values for the module's parameters and those that its dead clauses name."""
    words = {word for clause in dead for word in re.findall(r"[\w-]+", str(clause.written))}
    parameters = [
        (owner.name, parameter)
        for owner in rules.modules.values()
        for parameter in owner.parameters.values()
        if owner is module or parameter.name in words
    ]
    numbers = {int(word) for word in words if re.fullmatch(r"-?[0-9]{1,10}", word)}
    for values in product(*(_values(parameter, numbers) for _, parameter in parameters)):
        settings = {name: dict(given) for name, given in rules.parameters.items()}
        for (owner, parameter), value in zip(parameters, values, strict=True):
            settings[owner][parameter.name] = value
        if settings != rules.parameters:
            yield settings


def _values(parameter: Parameter, numbers: set[int]) -> list[Setting]:
    """Every choice, or for a number those at which a condition is likely to turn."""
    if isinstance(parameter.default, bool):
        return [False, True]
    if isinstance(parameter.default, str):
        return list(parameter.choices)
    near = {number + step for number in numbers for step in (-1, 0, 1)}
    edges = {parameter.least, parameter.default, parameter.most, *near}
    return [number for number in sorted(edges) if parameter.least <= number <= parameter.most]
