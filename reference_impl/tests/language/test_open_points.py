"""`leaves_open` and `freedoms`: what they come to, and the errors in them."""

import pytest

from support.rules import problems_of, write_module
from unospec._language.loader import read_rules

FORBID = "forbid: draw, when: owed > 9"
VALUE = "define: limit, as: 3"


def ruling(leaves_open, meaning=FORBID):
    """A module's body, with `leaves_open` on line 6 of the file."""
    return (
        f"clauses:\n  - {{id: it, text: It., ruling: Why., {meaning},\n"
        f"     leaves_open: {leaves_open}}}\n"
    )


def points_of(rules):
    return [point for point in rules.plan.open_points if point.clause == "mine.it"]


def assert_located(problem, line, at):
    assert (problem.place.file.endswith("mine.yaml"), problem.place.line) == (True, line)
    assert problem.place.source[problem.place.column - 1 :].startswith(at)


def test_an_entry_gives_one_point_for_each_of_its_moves_that_the_ruleset_has(tmp_path):
    entries = "[{what: [turn, score]}, {what: [top], in: [anytime-moves, catch, advise]}]"
    path = write_module(tmp_path, ruling(entries))
    assert [(point.what, point.move) for point in points_of(read_rules(path))] == [
        ({"turn", "score"}, None),
        ({"top"}, "call-uno"),
        ({"top"}, "catch"),
    ]
    assert "advise" in {point.move for point in points_of(read_rules(f"{path}+no-advice"))}


def test_the_conditions_before_and_after_a_move_are_kept_apart(tmp_path):
    entry = "{what: [turn], in: play, when: card.wild, afterwards: owed > 0}"
    (point,) = points_of(read_rules(write_module(tmp_path, ruling(entry))))
    assert (point.when.kind, point.afterwards.kind) == ("trait", "order")


def test_nothing_leaves_no_point_open(tmp_path):
    rules = read_rules(write_module(tmp_path, ruling("nothing")))
    assert (rules.clauses["mine.it"].leaves_open, points_of(rules)) == ((), [])


@pytest.mark.parametrize(("instead", "values"), [("4", [4]), ("[4, 5]", [4, 5])])
def test_a_definition_has_other_values(tmp_path, instead, values):
    rules = read_rules(write_module(tmp_path, ruling(f"{{instead: {instead}}}", VALUE)))
    assert [value.value for value in rules.plan.other_values["mine.it"]] == values


@pytest.mark.parametrize(
    ("entry", "meaning", "at", "message", "hint"),
    [
        ("{what: [trun]}", FORBID, "trun", "trun", "'turn'"),
        ("{wat: [turn]}", FORBID, "wat", "wat", "'what'"),
        ("{what: []}", FORBID, "[]", "what", ""),
        ("nothng", FORBID, "nothng", "cannot be 'nothng'", "the word nothing"),
        ("{}", FORBID, "", "exactly one of 'what' and 'instead'", "{what: [turn]}"),
        ("{what: [turn], instead: 4}", VALUE, "", "exactly one of", ""),
        ("{what: [turn], when: owing}", FORBID, "when", "'in'", ""),
        ("{what: [turn], afterwards: owing}", FORBID, "afterwards", "'in'", ""),
        ("{what: [turn], in: chalenge}", FORBID, "chalenge", "no move 'chalenge'", "'challenge'"),
        ("{what: [turn], in: play, when: owd > 0}", FORBID, "owd", "not known", "'owed'"),
        ("{what: [turn], in: play, afterwards: owed}", FORBID, "owed}", "true or false", ""),
        ("{what: [turn], in: play, when: owed == 1}", FORBID, "==", "cannot read", "'is'"),
        ("{what: [turn], in: [play, draw], when: card.wild}", FORBID, "card", "not known", ""),
        ("{instead: 4}", FORBID, "4", "only a clause with 'define' and 'as'", "'what'"),
        ("{instead: [4, red]}", VALUE, "red", "a color, where a number belongs", ""),
        ("{instead: limit + 1}", VALUE, "", "depends on 'limit'", ""),
    ],
)
def test_a_mistake_in_an_entry(tmp_path, entry, meaning, at, message, hint):
    (problem,) = problems_of(write_module(tmp_path, ruling(entry, meaning)))
    assert message in problem.message
    assert hint in problem.hint
    assert_located(problem, 6, at)


def test_only_a_ruling_leaves_anything_open(tmp_path):
    (problem,) = problems_of(write_module(tmp_path, ruling("nothing").replace("ruling: Why.,", "")))
    assert "'ruling'" in problem.message
    assert_located(problem, 6, "leaves_open")


def test_freedoms_add_up_over_the_modules(tmp_path):
    body = "freedoms: {implied: [challenge, advise], sent_as: {pass: draw}}"
    freedoms = read_rules(write_module(tmp_path, body)).freedoms
    assert freedoms.implied == ("pass", "accept", "challenge")
    assert freedoms.sent_as == {"accept": "draw", "pass": "draw"}
    assert (freedoms.after_last_card, freedoms.refill) == ("accept", ("receives", "refill"))


@pytest.mark.parametrize(
    ("arguments", "implied", "awaited"),
    [("", ("pass", "accept"), "accept"), (", arguments: {loud: {flag: true}}", (), None)],
)
def test_a_game_of_ones_own_has_the_usual_implied_moves(tmp_path, arguments, implied, awaited):
    move = f"{{steps: [go]{arguments}}}"
    body = f"""
    kind: game
    players: [2, 2]
    parameters: {{hand_size: {{default: 1}}, target: {{default: 10}}}}
    piles: {{hand: {{per: seat, seen_by: owner}}, draw_pile: {{seen_by: nobody}}}}
    moves: {{pass: {move}, accept: {move}}}
    clauses: [{{id: deck, text: T., cards: [{{ranks: [1, 2, 3], colors: [red], count: 3}}]}}]
    """
    freedoms = read_rules(write_module(tmp_path, body, extends="table")).freedoms
    assert (freedoms.implied, freedoms.after_last_card) == (implied, awaited)


@pytest.mark.parametrize(
    ("freedom", "at", "message", "hint"),
    [
        ("implid: [pass]", "implid", "implid", "'implied'"),
        ("implied: [acept]", "acept", "no move 'acept'", "'accept'"),
        ("implied: [pass, play]", "play", "'play' has arguments", ""),
        ("sent_as: {acept: draw}", "acept", "no move 'acept'", "'accept'"),
        ("sent_as: {accept: catch}", "catch", "'catch' has arguments", ""),
        ("after_last_card: acept", "acept", "no move 'acept'", "'accept'"),
        ("refill: receives.refil", "receives", "not a step", "'receives.refill'"),
        ("refill: takes.cards", "takes", "an action without arguments", ""),
    ],
)
def test_a_mistake_in_a_freedom(tmp_path, freedom, at, message, hint):
    (problem,) = problems_of(write_module(tmp_path, f"freedoms: {{{freedom}}}"))
    assert message in problem.message
    assert hint in problem.hint
    assert_located(problem, 4, at)
