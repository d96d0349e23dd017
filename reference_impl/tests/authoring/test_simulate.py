"""`unospec simulate`, and the statistics behind it."""

import pytest

from support.cli import run
from support.rules import effect, write_module
from unospec._authoring.simulate.statistics import Sample, share

NINES = effect("player.next takes 3", when="card.rank is 9")


def simulate(*options):
    return run("simulate", "--seed", "5", "--format", "json", *options).json()


def test_the_figures_add_up():
    report = simulate("--players", "3", "--rounds", "50")
    assert (report["rounds"], report["unfinished"], sum(report["wins"])) == (50, 0, 50)
    assert report["moves"] == sum(
        int(moves) * rounds for moves, rounds in report["lengths"].items()
    )
    assert report["length"]["low"] < report["moves"] / 50 < report["length"]["high"]
    assert report["clauses"]["shedding.going-out"]["mean"] == 1


def test_cards_drawn_are_those_taken_from_the_pile():
    report = simulate("--rounds", "30")
    assert report["cards_drawn"] == report["clauses"]["table.top-card"]


def test_the_bots_always_call_and_never_challenge():
    clauses = simulate("--rounds", "40")["clauses"]
    assert clauses["official.bluff"]["mean"] > 0
    assert clauses["uno-call.must-call"]["mean"] == clauses["official.show-hand"]["mean"] == 0


def test_a_seed_gives_one_result_whatever_the_jobs_and_however_much_is_followed():
    options = "--rounds", "450", "--players", "2"
    alone = simulate(*options, "--follow", "10")
    assert simulate(*options, "--follow", "10", "--jobs", "2") == alone
    assert simulate(*options, "--follow", "0")["lengths"] == alone["lengths"]
    assert (
        run("simulate", *options, "--follow", "0", "--format", "json").json()["lengths"]
        != alone["lengths"]
    )


def test_against_marks_a_real_difference_and_no_other(tmp_path):
    options = "--against", "official", "--rounds", "200", "--follow", "20", "--seed", "1"
    harsher = run("simulate", "--rules", write_module(tmp_path, NINES), *options).stdout
    same = run("simulate", "--rules", "single-round", *options).stdout
    lengths = [line for text in (harsher, same) for line in text.splitlines() if "Moves in" in line]
    assert [line.endswith("*") for line in lengths] == [True, False]
    assert "mine.it" in harsher
    assert "█" in harsher


def test_a_round_in_which_nobody_can_move_is_unfinished(tmp_path):
    path = write_module(tmp_path, "clauses: [{id: a, text: A., forbid: [play, draw, accept]}]")
    assert simulate("--rules", path, "--rounds", "3")["unfinished"] == 3
    assert "3 rounds" in run("simulate", "--rules", path, "--rounds", "3").stdout


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_fault_names_its_clause(tmp_path, jobs):
    path = write_module(tmp_path, effect("set owed to 1 / owed"))
    result = run("simulate", "--rules", path, "--follow", "0", "--jobs", jobs)
    assert (result.code, "'mine.it' divided by zero" in result.stderr) == (1, True)


def test_a_wrong_player_count_is_refused():
    result = run("simulate", "--rules", "partners", "--players", "3")
    assert (result.code, "for 4 players" in result.stderr) == (2, True)


def test_intervals_match_values_worked_by_hand():
    # The variance is 32/7, so the margin is 1.96 * sqrt(32 / 7 / 8).
    # Wilson's upper end for 0 of 10 is z² / (10 + z²).
    estimate = Sample.of({2: 1, 4: 3, 5: 2, 7: 1, 9: 1}).estimate()
    assert (estimate.mean, estimate.margin) == pytest.approx((5, 1.4816), abs=1e-4)
    assert share(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
