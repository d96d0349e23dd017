"""The same rules with another value for one of a user's parameters."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from unospec import _limits
from unospec._authoring.check.settings import values_of
from unospec._compiler.rulesets import within_limits
from unospec._errors import InputError, Place
from unospec._language.loader import is_shipped, ruleset_parts
from unospec._language.module import Module, Parameter, Setting
from unospec._language.reading.ruleset_text import Part
from unospec._language.rules import Rules


@dataclass(frozen=True, slots=True)
class Variation:
    setting: str
    """As `module:name=value`."""
    place: Place
    """Where the parameter is declared."""
    rules: Rules | None
    refusal: str = ""
    """Why there are no rules with this value."""


def variations(rules: Rules) -> Iterator[Variation]:
    """Each other choice, rank and end of a range, of the parameters that nothing has set."""
    for module in rules.modules.values():
        for parameter in () if is_shipped(module) else module.parameters.values():
            if parameter.name not in rules.settings.get(module.name, {}):
                for value in _others(parameter, rules):
                    yield _varied(rules, module, parameter, value)


def _others(parameter: Parameter, rules: Rules) -> list[Setting]:
    # With no `max`, a range ends only where all numbers do.
    values = values_of(parameter, (), rules)
    return [value for value in values if value not in (parameter.default, _limits.NUMBER)]


def _varied(rules: Rules, module: Module, parameter: Parameter, value: Setting) -> Variation:
    written = str(value).lower()
    setting = f"{module.name}:{parameter.name}={written}"
    place = parameter.spot.problem("").place
    assert place
    own = {**rules.settings.get(module.name, {}), parameter.name: value}
    composition = replace(rules.composition, settings={**rules.settings, module.name: own})
    expression = _with_setting(rules.expression, module, (parameter.name, written))
    try:
        return Variation(setting, place, within_limits(Rules(expression, composition)))
    except InputError as error:
        return Variation(setting, place, None, error.problems[0].message)


def _with_setting(expression: str, module: Module, setting: tuple[str, str]) -> str:
    parts = list(ruleset_parts(expression))
    for at, part in enumerate(parts):
        if part.path and part.path.resolve() == module.path.resolve():
            parts[at] = part._replace(settings=(*part.settings, setting))
            break
    else:
        parts.append(Part(str(module.path), module.path, (setting,)))
    return "+".join(
        part.name + ":" * bool(part.settings) + ",".join(map("=".join, part.settings))
        for part in parts
    )
