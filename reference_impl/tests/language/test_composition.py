"""Rulesets: their text, their parameters, and how modules combine or clash."""

import pytest

from support.rules import effect, problems_of, table_for, write_module
from unospec._compiler.dead_clauses import dead_clauses
from unospec._compiler.rulesets import load_rules


def test_a_module_brings_in_what_it_extends_whatever_the_order():
    rulesets = ["stacking+jump-in", "jump-in+official+stacking", " Jump-In + STACKING "]
    first, *others = (list(load_rules(each).clauses) for each in rulesets)
    assert "official.skip" in first
    assert others == [first, first]


def test_the_user_overrides_what_a_module_sets():
    values = load_rules("official:uno_penalty=4+regional-tr").parameters["official"]
    assert (values["uno_penalty"], values["cut"], values["target"]) == (4, "starter", 500)


@pytest.mark.parametrize(
    ("ruleset", "message", "hint"),
    [
        ("stackng", "no module 'stackng'", "'stacking'"),
        ("official+", "name is missing", "joined by"),
        ("official:uno_penlty=4", "no parameter", "'uno_penalty'"),
        ("stacking:uno_penalty=4", "no parameter", ""),
        ("official:uno_penalty=21", "cannot be '21'", "0 to 20"),
        ("official:uno_penalty", "cannot read", "name=value"),
        ("stacking:across=sideways", "cannot be", "none, up, both"),
        ("official:target=1+official:target=2", "is set to 1", "settle"),
        ("shedding", "not one itself", ""),
    ],
)
def test_a_wrong_ruleset(ruleset, message, hint):
    (problem,) = problems_of(ruleset)
    assert message in problem.message
    assert hint in problem.hint


def test_a_clash_names_both_clauses():
    (problem,) = problems_of("strict-draw-four+free-draw-four")
    assert "free-draw-four.always-lawful" in problem.message
    assert "strict-draw-four.no-bluff" in problem.message
    assert problem.related[0].place.file.endswith("strict-draw-four.yaml")


def test_a_clause_that_replaces_both_settles_a_clash(tmp_path):
    both = "free-draw-four.always-lawful, strict-draw-four.no-bluff"
    body = f"clauses: [{{id: a, text: A., replace: [{both}]}}]"
    path = write_module(tmp_path, body, extends="free-draw-four+strict-draw-four")
    assert load_rules(path).replaced["official.bluff"] == "mine.a"


def test_two_modules_that_set_a_parameter_differently_clash(tmp_path):
    path = write_module(tmp_path, "", extends="official:uno_penalty=3")
    assert "'uno_penalty' is set to" in problems_of(f"regional-tr+{path}")[0].message
    path = write_module(tmp_path, "", extends="regional-tr+official:uno_penalty=3")
    assert load_rules(path).parameters["official"]["uno_penalty"] == 3


@pytest.mark.parametrize("folder", ["c++", "a b", "x:y=1", "old.yaml+new"])
def test_a_path_may_hold_the_signs_of_a_ruleset(tmp_path, folder):
    (tmp_path / folder).mkdir()
    write_module(tmp_path / folder, "parameters: {n: {default: 1}}")
    rules = load_rules(f"stacking+{folder}/mine.yaml:n=2+jump-in", tmp_path)
    assert rules.parameters["mine"] == {"n": 2}
    assert {"stacking", "jump-in"} <= rules.modules.keys()


def test_extends_is_relative_to_its_file_and_may_not_go_round(tmp_path):
    write_module(tmp_path, "", name="base")
    path = write_module(tmp_path, "", extends="./base.yaml")
    assert list(load_rules(path).modules)[-2:] == ["base", "mine"]
    write_module(tmp_path, "", name="base", extends="./mine.yaml")
    (problem,) = problems_of(path)
    assert "mine extends base extends mine" in problem.message
    assert problem.place.line == 3


def score_after_a_play(rules_text, reverse=False):
    table = table_for(rules_text)
    if reverse:
        table = type(table).load(table.rules.reordered(), table.state())
    table.apply("0 play red-5")
    return table.state()["scores"][0]


def test_effects_run_by_module_name_unless_before_says_otherwise(tmp_path):
    doubles = effect("set player.score to player.score * 2")
    one = write_module(tmp_path, effect("add 1 to player.score"), name="a")
    both = f"{write_module(tmp_path, doubles, name='b')}+{one}"
    assert (score_after_a_play(both), score_after_a_play(both, reverse=True)) == (2, 1)
    write_module(tmp_path, doubles + "    before: a.it\n", name="b")
    assert (score_after_a_play(both), score_after_a_play(both, reverse=True)) == (1, 1)


def test_an_exception_passes_to_the_replacement(tmp_path):
    body = "clauses: [{id: a, text: A., replace: official.no-answer, forbid: play, when: owed > 1}]"
    hands = [["red-draw-two", "red-1"], ["blue-draw-two", "red-2"]]
    table = table_for(f"stacking+{write_module(tmp_path, body)}", hands=hands)
    table.apply("0 play red-draw-two")
    assert [str(each) for each in table.legal_moves(1)][:2] == [
        "1 play blue-draw-two",
        "1 play blue-draw-two uno",
    ]


def test_clauses_about_absent_cards_drop_out(tmp_path):
    path = write_module(tmp_path, "clauses: [{id: a, text: A., replace: official.skips}]")
    dormant = dead_clauses(load_rules(path)) - dead_clauses(load_rules("official"))
    assert dormant == {"official.skip", "official.opening-skip"}


def test_a_sentence_has_its_parameters_filled_in_and_can_be_reworded(tmp_path):
    body = "reword: {official.missed-call: 'Take {uno_penalty}.', stacking.answer: Unused.}"
    rules = load_rules(f"official:uno_penalty=4+{write_module(tmp_path, body)}")
    assert rules.sentence(rules.find_clause("official.missed-call")) == "Take 4."
