"""Which house rules go together, found by loading them."""

from __future__ import annotations

from functools import cache

from unospec._compiler.rulesets import load_rules
from unospec._errors import InputError
from unospec._language.loader import shipped_modules
from unospec._language.module import Module
from unospec._language.rules import Rules
from unospec._rulebook.render import content

BASE = "official"


def house_rules() -> list[Module]:
    """The shipped house rules that have clauses. The others are only presets of these."""
    return [module for module in listed("house") if module.clauses]


def listed(kind: str) -> list[Module]:
    """The shipped modules of a kind but for the base, the popular ones first."""
    popular = content("words")["popular"]
    found = [
        module
        for module in shipped_modules().values()
        if module.kind == kind and module.name != BASE
    ]
    found.sort(key=lambda module: (not module.clauses, module.title.lower()))
    return sorted(found, key=lambda module: [*popular, module.name].index(module.name))


def clash(rules: Rules, module: Module) -> str | None:
    """Why a shipped module cannot join a ruleset, or None if it can."""
    expression = f"{rules.expression}+{module.name}"
    if rules.expression in shipped_modules():
        problem = _shipped_problem(frozenset((rules.expression, module.name)))
    else:
        problem = _problem(expression)
    if problem is None:
        return None
    other = load_rules(module.name)
    for id_, heir in rules.replaced.items():
        if other.replaced.get(id_, heir) != heir and (clause := rules.find_clause(id_)):
            return f"Both replace the rule “{rules.sentence(clause)}”"
    reason = problem.partition(": ")[2] or problem
    return reason[:1].upper() + reason[1:].rstrip(".") + "."


@cache
def _shipped_problem(names: frozenset[str]) -> str | None:
    return _problem("+".join(sorted(names)))


def _problem(expression: str) -> str | None:
    try:
        load_rules(expression)
    except InputError as error:
        return error.problems[0].message
    return None
