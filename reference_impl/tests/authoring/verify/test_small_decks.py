"""The exhaustive search follows every branch, and claims no more than it searched."""

from support.rules import effect, table_for, write_module
from unospec._authoring.verify.branching import branches
from unospec._authoring.verify.reporting import report_json, report_lines
from unospec._authoring.verify.small_decks import SmallDeck, search
from unospec._authoring.verify.verification import Effort, verify
from unospec._compiler.rulesets import load_rules

PLAIN = ("red-1", "yellow-1", "red-2", "yellow-2")


def searched(ruleset, cards=PLAIN, most=20_000):
    deck = SmallDeck(cards, 2)
    search(load_rules(ruleset), deck, most, set())
    return deck


def test_each_order_of_a_shuffle_is_one_branch():
    table = table_for(draw=[], discard=["red-9", "blue-7", "blue-7", "green-8", "wild"])
    states = [after.state() for after, _ in branches(table, "draw", (0, ()))]
    orders = {(state["hands"][0][-1], *state["draw"]) for state in states}
    assert len(states) == len(orders) == 4 * 3 * 2 // 2


def test_each_outcome_with_any_weight_is_one_branch(tmp_path):
    die = "chance:\n  die: {outcomes: {0: 5, 1: 1, 2: 0, 3: 1}, text: A die.}"
    body = effect("roll die as count\nplayer takes count", die, during="draw.begin")
    found = branches(table_for(write_module(tmp_path, body)), "draw", (0, ()))
    sizes = {luck: len(after["seat.hand"][0]) for after, luck in found}
    assert sizes == {(("die", 0),): 4, (("die", 1),): 5, (("die", 3),): 7}


def test_a_sound_small_game_is_proved():
    deck = searched("official")
    assert (deck.complete, deck.broken) == (True, {})


def test_cards_that_match_nothing_block_a_small_game():
    deck = searched("official", ("red-1", "yellow-2", "green-3", "blue-4"))
    assert list(deck.broken) == ["endless"]


def test_a_search_that_is_cut_short_proves_nothing():
    report = verify(load_rules("official"), 1, Effort(1, small_moves=50))
    assert [deck["proved"] for deck in report_json(report)["small_decks"]] == [[]] * 7
    assert "Proved: nothing: no small deck could be searched to the end" in report_lines(report)


def test_it_finds_a_roll_too_rare_to_sample(tmp_path):
    die = "chance:\n  die: {outcomes: {1: 999999, 0: 1}, text: A die.}"
    rules = load_rules(write_module(tmp_path, effect("roll die as n\nset points to 1 / n", die)))
    assert verify(rules, 1, Effort(10)).defects == []
    [finding] = verify(rules, 1, Effort(10, small_moves=200)).defects
    assert finding.scenario.given.chance == {"die": [0]}
    assert finding.scenario.given.rest == "draw"


def test_a_fault_that_only_a_small_deck_has_is_no_finding_and_no_proof(tmp_path):
    body = effect("set points to 1 / (draw_pile.size / 5)", during="deal.effect")
    report = verify(load_rules(write_module(tmp_path, body)), 1, Effort(5, small_moves=2000))
    assert report.defects == []
    assert all("fault" not in deck["proved"] for deck in report_json(report)["small_decks"])
    assert all(deck.complete for deck in report.small_decks)
