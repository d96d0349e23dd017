"""`expect` on the rules' own state: the reference is held to it, and no other engine."""

import json

import pytest

from support.scenarios import case_of, engine, expect, playing, scenario, write
from unospec._authoring.check.scenarios import scenario_file_problems
from unospec._compiler.rulesets import load_rules
from unospec._conformance.export import export
from unospec._conformance.runner import run_case
from unospec._engines.free_engine import FreeAdapter
from unospec._engines.reference import ReferenceEngine
from unospec._errors import InputError
from unospec._scenarios.scenario_reader import read_scenarios
from unospec._scenarios.scenario_writer import write_scenarios

MARKS = """
unospec: 1
module: marks
extends: official
state:
  marked: {per: seat, type: card, text: The card that a player played last.}
clauses:
  - {id: mark, text: A play is noted., during: play.effect, do: set player.marked to card}
"""


def penalty(**expected):
    after = expect(hand_sizes={1: 4}, turn=2)
    steps = "0 play red-draw-two", expect(**expected), "1 accept", after
    return scenario(*steps, holding=["red-draw-two"])


@pytest.fixture
def judge(tmp_path):
    (tmp_path / "marks.yaml").write_text(MARKS)

    def judge(data, engine):
        with engine:
            return run_case(case_of(tmp_path, data, "./marks.yaml"), engine)

    return judge


@pytest.mark.parametrize(
    ("expected", "differences"),
    [
        ({"owed": 2, "last_player": 0, "drawn": None, "has_drawn": False, "stage": "turn"}, []),
        ({"marked": ["Red-Draw-Two", None, None], "seat.marked": {0: "red-draw-two"}}, []),
        ({"discard_pile": ["red-draw-two", "red-9"]}, []),
        ({"owed": 4, "turn": 1}, ["owed: expected 4, got 2"]),
        ({"marked": {1: "red-3"}}, ["seat.marked[1]: expected red-3, got null"]),
    ],
)
def test_the_reference_is_held_to_any_state(judge, expected, differences):
    result = judge(penalty(**expected), ReferenceEngine())
    assert list(map(str, result.run.differences)) == differences
    assert result.outcome == ("failed" if differences else "passed")


@pytest.mark.parametrize("expected", [{"owed": 2}, {"owed": 9}, {"owed": 9, "turn": 1}])
@pytest.mark.parametrize("free", [False, True])
def test_another_engine_is_judged_on_the_rest(tmp_path, expected, free):
    case = case_of(tmp_path, penalty(**expected))
    with engine(FreeAdapter(load_rules) if free else None) as correct:
        assert run_case(case, correct).outcome == "passed"


def test_it_hides_no_fault_in_the_same_step(tmp_path):
    data = scenario("0 play red-skip", expect(owed=0, turn=2), holding=["red-skip"])
    with engine(playing(load_rules("official").dropping("official.skip"))) as faulty:
        result = run_case(case_of(tmp_path, data), faulty)
    assert (result.outcome, result.run.differences[0].field) == ("failed", "turn")


def test_alone_it_passes_no_other_engine_and_relies_on_no_freedom(tmp_path):
    data = scenario("0 play red-5", expect(last_player=0))
    with engine() as other:
        assert run_case(case_of(tmp_path, data), other).outcome == "unsupported"
    others = {**penalty(owed=2), "id": "right"}, {**penalty(owed=9), "id": "wrong"}
    assert scenario_file_problems(write(tmp_path, data, *others)) == []


def test_export_leaves_it_out(tmp_path):
    export([case_of(tmp_path, scenario("0 play red-5", expect(owed=0, turn=1)))], tmp_path / "out")
    [exported] = json.loads((tmp_path / "out" / "scenarios.json").read_bytes())["scenarios"]
    assert exported["steps"][1] == {"expect": {"turn": 1}}


@pytest.mark.parametrize(
    ("expected", "message", "hint"),
    [
        ({"owd": 2}, "unknown key 'owd'", "did you mean 'owed'?"),
        ({"hand": [[], [], []]}, "unknown key 'hand'", "did you mean 'hands'?"),
        ({"owing": True}, "'owing' is not state", "expect the state"),
        ({"owed": True}, "'owed' must be a number", ""),
        ({"last_player": 3}, "'last_player' must be a seat", ""),
        ({"drawn": "red-55"}, "not a card of this deck", "did you mean 'red-5'?"),
        ({"marked": "red-5"}, "'marked' has a value for each seat", "a map"),
        ({"marked": [None]}, "has 1 entries for 3 players", "a map"),
        ({"marked": {3: None}}, "there is no seat 3", "0 to 2"),
    ],
)
def test_a_slip_is_located(tmp_path, expected, message, hint):
    (tmp_path / "marks.yaml").write_text(MARKS)
    with pytest.raises(InputError) as error:
        read_scenarios(write(tmp_path, scenario(expect(**expected)), rules="./marks.yaml"))
    [problem] = error.value.problems
    assert message in problem.message
    assert hint in problem.hint
    assert problem.place.line > 20


def test_it_is_written_as_it_was_read(tmp_path):
    (tmp_path / "marks.yaml").write_text(MARKS)
    data = penalty(turn=1, owed=2, marked={0: "red-draw-two", 1: None})
    file = read_scenarios(write(tmp_path, data, rules="./marks.yaml"))
    write_scenarios(tmp_path / "again.yaml", file.rules, file.scenarios)
    assert read_scenarios(tmp_path / "again.yaml").scenarios[0].steps == file.scenarios[0].steps
