"""Check which scenarios of the official rules each module and parameter value supersedes.

python tools/superseded.py [--write] [MODULE...]

The answer is pinned in tools/superseded.yaml, so that a change of behavior that nobody meant
shows as a changed line. --write brings the pin up to date: read what it prints.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import yaml

from unospec._compiler.rulesets import load_rules
from unospec._conformance.runner import DEFAULT_SEED
from unospec._conformance.superseded import superseding_clause
from unospec._errors import InputError, Problem, suggest
from unospec._files.data import data_path
from unospec._files.output import write_text
from unospec._files.text import read_text
from unospec._language.loader import shipped_modules
from unospec._language.rules import Rules
from unospec._scenarios import suite
from unospec._scenarios.scenario import Expectation, Scenario, ScenarioFile
from unospec._scenarios.trace import trace_of

PIN = Path(__file__).with_suffix(".yaml")
BASE = "official"
KINDS = ("house",)
"""The kinds of module that are pinned, besides the parameter values of the official rules."""
HEADER = """\
# For each ruleset: the scenarios in conformance/official/ that it supersedes, under the clause
# that changes each. Those for a number of players that the ruleset does not allow are left out.
# Written by `python tools/superseded.py --write`. Every line must be a change that is meant.
"""

Superseded = dict[str, list[str]]
"""Scenario ids, by the clause that supersedes them."""


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("modules", nargs="*", metavar="MODULE", help="by default, every one")
    parser.add_argument("--write", action="store_true", help="bring the pin up to date")
    arguments = parser.parse_args(argv)
    try:
        pinned = read_pin()
        current = [each for module in pinned_modules() for each in rulesets_of(module)]
        chosen = [each for module in arguments.modules for each in rulesets_of(module)] or current
        merged = pinned | {expression: superseded_by(expression) for expression in chosen}
        found = {expression: merged[expression] for expression in current if expression in merged}
        lines = [
            f"{expression}: {line}"
            for expression in pinned | found
            for line in changes(pinned.get(expression), found.get(expression))
        ]
        if arguments.write:
            pin = {"version": 1, "rulesets": found}
            write_text(PIN, HEADER + yaml.safe_dump(pin, sort_keys=False))
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    print(*lines, f"Rulesets: {len(chosen)}. Changes: {len(lines)}.", sep="\n")
    return 1 if lines and not arguments.write else 0


def read_pin() -> dict[str, Superseded]:
    return dict(yaml.safe_load(read_text(PIN))["rulesets"]) if PIN.exists() else {}


def pinned_modules() -> list[str]:
    return [BASE, *sorted(name for name, each in shipped_modules().items() if each.kind in KINDS)]


def rulesets_of(module: str) -> list[str]:
    """The module as it comes, and with each other value of each of its parameters."""
    known = pinned_modules()
    if module not in known:
        raise InputError(Problem(f"'{module}' is not a pinned module", hint=suggest(module, known)))
    if module == BASE:
        return [f"{BASE}:{setting}" for setting in base_settings()]
    return [module, *(f"{module}:{setting}" for setting in other_choices(module))]


def other_choices(module: str) -> Iterator[str]:
    for name, parameter in shipped_modules()[module].parameters.items():
        yield from (f"{name}={each}" for each in parameter.choices if each != parameter.default)


def base_settings() -> list[str]:
    """Every other choice, and every other number that has scenarios of its own."""
    usual = load_rules(BASE)
    settings = {each for module in usual.modules for each in other_choices(module)}
    for file in base_files():
        for module, values in file.rules.settings.items():
            settings |= {f"{k}={v}" for k, v in values.items() if v != usual.parameters[module][k]}
    return sorted(settings)


@cache
def base_files() -> list[ScenarioFile]:
    return suite.read_files([data_path("conformance") / BASE])


def superseded_by(expression: str) -> Superseded:
    rules = load_rules(expression)
    least, most = rules.players
    found: Superseded = {}
    for case in suite.cases_of(base_files(), [rules]):
        seated = least <= case.scenario.given.players <= most
        if seated and goes_otherwise(case) and (clause := superseding_clause(case, DEFAULT_SEED)):
            found.setdefault(clause, []).append(case.scenario.id)
    return {clause: sorted(ids) for clause, ids in sorted(found.items())}


def goes_otherwise(case: suite.Case) -> bool:
    """A quick look that spares most scenarios the runner's much slower judgment."""
    try:
        return course(case.scenario, case.rules) != own_courses()[case.scenario.id]
    except InputError:
        return True


@cache
def own_courses() -> dict[str, list[object]]:
    return {each.id: course(each, file.rules) for file in base_files() for each in file.scenarios}


def course(scenario: Scenario, rules: Rules) -> list[object]:
    """Each step on the reference. The draw pile differs with the deck, so it seldom counts."""
    seen: list[object] = []
    for beat in trace_of(scenario, rules).beats:
        counted = isinstance(beat.step, Expectation) and "draw_size" in beat.step.fields
        seen += [beat.refusal, beat.choices, beat.after if counted else beat.after | {"draw": []}]
    return seen


def changes(pinned: Superseded | None, found: Superseded | None) -> list[str]:
    """None stands for a ruleset that is missing on that side."""
    if found is None:
        return ["is pinned, but no longer shipped"]
    before, after = entries(pinned or {}), entries(found)
    return [
        *(["is not pinned"] if pinned is None else []),
        *(f"{clause} now supersedes {id_}" for clause, id_ in sorted(after - before)),
        *(f"{clause} no longer supersedes {id_}" for clause, id_ in sorted(before - after)),
    ]


def entries(superseded: Superseded) -> set[tuple[str, str]]:
    return {(clause, id_) for clause, ids in superseded.items() for id_ in ids}


if __name__ == "__main__":
    sys.exit(main())
