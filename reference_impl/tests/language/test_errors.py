"""A mistake in a rule file is reported with its place, its cause and a way out."""

import pytest

from support.rules import effect, problems_of, write_module
from unospec._files.document import read_document
from unospec._files.schema import schema_problems
from unospec._language.loader import shipped_paths


@pytest.mark.parametrize(
    ("do", "at", "message", "hint"),
    [
        ("add 2 to owd", "owd", "'owd' is not known", "did you mean 'owed'?"),
        ("player tkes 2", "tkes", "no action 'tkes'", "did you mean 'takes'?"),
        ("player drops_out", "drops_out", "no action", "comes with knockout"),
        ("if card.rank is wild-custom: stop", "wild-custom", "not known", "official-112"),
        ("if card.rank is five: stop", "five", "not known", "a number in digits"),
        ("if card.rank is 5 or 6: stop", "6", "true or false", "in [5, 6]"),
        ("next_player takes 1", "next_player", "not known", "'player.next'"),
        ("show card to everyone", "everyone", "not known", "'seats'"),
        ("player takes 1 card", "card", "cannot read", "complete without this"),
        ("player takes", "takes", "'player takes COUNT'", ""),
        ("player takes red", "red", "a color, where a number belongs", ""),
        ("player.others takes 1", "others", "a list of seats, where a seat", "use 'for each'"),
        ("set owed to owed-1", "owed-1", "not known", "minus needs spaces"),
        ("set owed to owed -1", "-1", "cannot read", "spaces around a minus"),
        ("set owed to hand.size", "hand", "not known", "'player.hand'"),
        ("set current_color to color", "color\n", "not known", "'named.color'"),
        ("if card.rank == 5: stop", "==", "cannot read", "write 'is'"),
        ("if card.rank is skp: stop", "skp", "not known", "did you mean 'skip'?"),
        ("if card.colour is red: stop", "colour", "a card has no 'colour'", "'color'"),
        ("if card is 5: stop", "5", "a card can never be a number", "'.rank'"),
        ("if cut is apply: stop", "apply", "can never be", ""),
        ("if owed: stop", "owed", "where true or false belongs", "compare it"),
        ("if owed is nothing: stop", "nothing", "can be 'nothing'", "'is 0'"),
        ("if card.wild\n  stop", "\n", "the end of the line", "end the line with ':'"),
        ("if true:\n    stop\n  stop", "  stop", "indent matches no line", ""),
        ("sett owed to 1", "1", "cannot read '1'", "did you mean 'set'?"),
        ("set uno_penalty to 1", "uno_penalty", "cannot be changed", ""),
        ("set player.hand to []", "hand", "a pile changes only", "'move"),
        ("move card to draw_pile", "card", "which pile", "from PILE"),
        ("shuffle taken", "taken", "not a pile", "draw_pile"),
        ("ask player to draw", "draw", "marked 'asked'", "choose"),
        ("set owed to 99999999999", "99999999999", "over the limit", ""),
        ("if all c in taken where c.wild: stop", "c in", "cannot read", "'every c in LIST"),
        ("if all(c.wild for c in taken): stop", "(", "cannot read", "'every c in LIST"),
        ("if any(c.wild for c in taken): stop", "(", "cannot read", "'any c in LIST"),
        ("if every c in taken has c.wild: stop", "has", "cannot read", "where TEST"),
        ("for every s in seats: stop", "every", "cannot read", "'for each"),
        ("player takes count(taken)", "(", "cannot read", "'count c in LIST"),
        ("player takes count taken", "taken", "cannot read", "'LIST.size'"),
        ("player takes count c in taken", "\n", "cannot read", "'LIST.size'"),
        ("player takes len(taken)", "(", "cannot read", "'LIST.size'"),
        ("player takes taken.length", "length", "has no 'length'", "'.size'"),
        ("player takes min(owed, 2)", "(", "cannot read", "'smaller of A and B'"),
        ("player takes max of owed and 2", "of", "cannot read", "'larger of A and B'"),
        ("player takes smaller of owed, 2", ",", "cannot read", "'and' between"),
        ("player takes 1 + larger of owed and 2", "of", "cannot read", "in brackets"),
        ("player takes sum(taken)", "(", "cannot read", "'total c.points"),
        ("player takes abs(owed)", "(", "cannot read", "no functions"),
        ("player takes owed % 2", "%", "cannot read", "'mod'"),
        ("set drawn to discard_pile[2]", "[", "cannot read", "'item 2 of LIST'"),
        ("set drawn to item 2 from taken", "from", "cannot read", "'item 2 of LIST'"),
        ("set drawn to item 2 off taken", "off", "cannot read", "'item 2 of LIST'"),
        ("set drawn to taken.random", "random", "has no", "shuffle its pile"),
        ("set taken to taken - card", "card", "a card, where a list", "'[card]'"),
        ("if 1 < count c in taken where c.wild: stop", "c in", "cannot read", "in brackets"),
        ("if 1 < total c.points for c in taken: stop", "c.points", "cannot read", "in brackets"),
        ("if count c in taken where c.wild > 1: stop", "wild", "true or false", "in brackets"),
        ("if count c in taken where c is top > 1: stop", ">", "cannot read", "in brackets"),
        ("if owing && has_drawn: stop", "&&", "cannot read", "write 'and'"),
        ("if !owing: stop", "!", "cannot read", "write 'not'"),
        ("if owed <> 1: stop", "> 1", "cannot read", "write 'is not'"),
        ("if drawn is null: stop", "null", "not known", "'nothing'"),
        ("if owing before: stop", "before", "cannot read", "'owed before the move'"),
        ("if old(owing): stop", "(", "cannot read", "'owed before the move'"),
        ("if taken is empty before the move: stop", "before", "cannot read", "(owed is 0)"),
        ("if card.rank is cut: stop", "cut", "can never be", "'type: rank'"),
        ("set owed to player.__class__", "__class__", "a seat has no", ""),
    ],
)
def test_a_mistake_in_an_effect(tmp_path, do, at, message, hint):
    (problem,) = problems_of(write_module(tmp_path, effect(do)))
    assert message in problem.message
    assert hint in problem.hint
    assert (problem.place.source + "\n")[problem.place.column - 1 :].startswith(at)


@pytest.mark.parametrize(
    ("clause", "message", "hint"),
    [
        ("forbid: ply", "no move 'ply'", "'play'"),
        ("during: play.efect, do: stop", "no step 'efect'", "'effect'"),
        ("during: play, do: stop", "needs a step", "play.effect"),
        ("after: play.effect, do: stop", "takes no step", "'after: play'"),
        ("do: stop", "no time to run", "during"),
        ("when: true", "no formal meaning", "forbid"),
        ("forbid: play, except: official.skip", "cannot have both", "two clauses"),
        ("except: official.no-anser", "no clause", "'official.no-answer'"),
        ("except: stacking.answer", "no clause", ""),
        ("except: official.catch", "cannot be lifted", "test --trace"),
        ("except: official.next", "cannot be lifted", "replace"),
        ("except: official.own-turn, when: card.wild", "'card' is not known", "for: play"),
        ("except: it", "cannot name itself", ""),
        ("replace: it", "replace each other", ""),
        ("with: stackng, forbid: play", "no module 'stackng'", "'stacking'"),
        ("require: play.card", "not an optional argument", "play.color"),
        ("define: owed, as: 1", "declared twice", "rename"),
        ("define: owin", "not under 'conditions'", "'owing'"),
        ("define: loop, as: loop + 1", "depends on itself", ""),
        ("forbid: play, when: player can play card", "depends on itself", ""),
        ("after: takes, do: player takes 1", "start each other forever", ""),
        ("cards: [{rank: wild, count: 1}]", "already has", "classic-deck.wilds"),
        ("cards: [{rank: joker, count: 1, wld: true}]", "not a declared trait", "'wild'"),
        ("cards: [{rank: joker, count: owed}]", "parameters only", ""),
        ("cards: [{rank: joker, count: 1000000000}]", "limit of 2,000 cards", ""),
    ],
)
def test_a_mistake_in_a_clause(tmp_path, clause, message, hint):
    (problem,) = problems_of(
        write_module(tmp_path, f"clauses:\n  - {{id: it, text: It., {clause}}}")
    )
    places = [each.place for each in (problem, *problem.related)]
    assert message in problem.message
    assert hint in problem.hint
    assert any(place.file.endswith("mine.yaml") and place.line == 5 for place in places)


def test_every_problem_is_reported_once_and_in_order(tmp_path):
    body = effect("let n be nonsense\nadd n to owed\nplayer tkes 1", when="card.rank = 5")
    body += "  - {id: other, text: '{uno_penalti}', forbid: [draw, pass], when: owd > 0}\n"
    lines = [each.place.line for each in problems_of(write_module(tmp_path, body))]
    assert lines == [8, 10, 12, 13, 13]


def test_definitions_that_double_at_each_level_are_refused(tmp_path):
    terms = "".join(f"  n{n}: n{n + 1} + n{n + 1} + n{n + 1}\n" for n in range(20))
    body = effect("set points to n0", f"terms:\n{terms}  n20: owed")
    assert "limit of 100,000 terms" in problems_of(write_module(tmp_path, body))[0].message


@pytest.mark.parametrize(
    "do",
    [
        "set owed to " + "[" * 500 + "1" + "]" * 500,
        "set owed to " + " + ".join(["1"] * 500),
        "".join(f"{' ' * n}repeat 2 times:\n" for n in range(25)) + " " * 25 + "stop",
    ],
)
def test_deep_nesting_is_refused(tmp_path, do):
    assert "limit of" in problems_of(write_module(tmp_path, effect(do)))[0].message


@pytest.mark.parametrize("name", shipped_paths())
def test_shipped_modules_meet_the_schema(name):
    document = read_document(shipped_paths()[name])
    assert (document.data["module"], schema_problems(document, "rule")) == (name, [])
