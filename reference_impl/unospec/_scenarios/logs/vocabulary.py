"""Which cards and moves a log may name. One that the rules lack is a fault; a slip is an error."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from unospec._compiler.rulesets import load_rules
from unospec._errors import InputError
from unospec._language.loader import shipped_modules
from unospec._language.rules import Rules
from unospec._scenarios.logs.reading import Log


def kindred_rules(rules: Rules, log: Log) -> Iterator[Rules]:
    """These rules, those that the log names, and each house rule that adds cards or moves."""
    yield rules
    with suppress(InputError):
        yield log.claimed_rules()
    for name, module in shipped_modules().items():
        adds = module.moves or any(clause.cards for clause in module.clauses)
        if module.kind == "house" and adds:
            yield load_rules(name)
            for key, parameter in module.parameters.items():
                yield from (load_rules(f"{name}:{key}={choice}") for choice in parameter.choices)
