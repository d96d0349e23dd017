"""What `unospec check` finds wrong with a scenario file."""

from __future__ import annotations

from pathlib import Path

from unospec._conformance.reliance import freedom_relied_on
from unospec._conformance.runner import DEFAULT_SEED
from unospec._errors import InputError, Problem, shorten
from unospec._scenarios.scenario_reader import read_scenarios
from unospec._scenarios.trace import trace_of


def scenario_file_problems(path: Path) -> list[Problem]:
    """What keeps the file from being read, or else each scenario that a correct engine may fail.

    A scenario that simply does not hold is not a problem here: `unospec test` reports it.
    """
    try:
        file = read_scenarios(path)
    except InputError as error:
        return list(error.problems)
    problems = []
    for scenario in file.scenarios:
        if freedom := freedom_relied_on(trace_of(scenario, file.rules), DEFAULT_SEED):
            message = f"the outcome of '{shorten(scenario.id)}' depends on {freedom.subject}"
            problems.append(
                Problem(
                    f"{message}, which an engine is free to choose", scenario.place, freedom.hint
                )
            )
    return problems
