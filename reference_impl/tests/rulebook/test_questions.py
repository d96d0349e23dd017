"""The answers for the table stay tied to the rules."""

import pytest

from unospec._compiler.rulesets import load_rules
from unospec._conformance.runner import Outcome, run_case
from unospec._engines.reference import ReferenceEngine
from unospec._rulebook.questions import clause_named
from unospec._rulebook.render import content
from unospec._scenarios.scenario import Attempt
from unospec._scenarios.suite import shipped_cases
from unospec._scenarios.trace import trace_of

QUESTIONS = [question for group in content("questions") for question in group["questions"]]


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question["id"])
def test_an_answer_is_shown_by_its_scenario(question):
    rules = load_rules(question["clauses"][0].partition(".")[0])
    (case,) = (case for case in shipped_cases(rules) if case.scenario.id == question["scenario"])
    main, *_ = map(clause_named, question["clauses"])
    acted = [
        id_ for taken in trace_of(case.scenario, rules, traced=True).steps for id_ in taken.acted
    ]
    assert main.id in [*(clause.id for clause in case.clauses), *acted]
    assert run_case(case, ReferenceEngine()).outcome is Outcome.PASSED
    assert question["answer"] in ("yes", "no")
    if question["ask"].startswith("Can I") and question["answer"] == "no":
        attempts = [step.kind for step in case.scenario.steps if isinstance(step, Attempt)]
        assert {"reject", "try"} & set(attempts)


@pytest.mark.parametrize("entry", content("disagreements"), ids=lambda entry: entry["id"])
def test_each_reading_is_a_ruleset_of_its_own(entry):
    readings = [load_rules(reading["rules"]) for reading in entry["readings"]]
    assert readings[0].expression == "official"
    assert len({repr(reading.parameters) for reading in readings}) == len(readings) > 1
