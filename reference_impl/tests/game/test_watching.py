"""Watching and steering one move, on the compiler and on the evaluator."""

import pytest

from support.logs import audited, simulated
from support.rules import effect, table_for, write_module
from unospec._compiler.program import Program
from unospec._game.watching import Drawn, Rolled, Watch
from unospec._semantics.evaluator import Evaluator

TAKINGS = [
    "move draw_pile.top to turn.hand",
    "move draw_pile.top under turn.hand",
    "move draw_pile.bottom to turn.hand",
    "move draw_pile.top from draw_pile to turn.hand",
    "move [draw_pile.bottom] from draw_pile to turn.hand",
    "let peeked be draw_pile.top\nmove peeked from draw_pile to turn.hand",
    "move (first c in draw_pile where c.points >= 0) from draw_pile to turn.hand",
    "move (first c in draw_pile.reversed where c.points >= 0) from draw_pile to turn.hand",
]


@pytest.fixture(params=[Program.of, Evaluator], ids=["compiled", "evaluated"])
def watch(request, tmp_path):
    def watched(do, declarations="", position=None, **steering):
        """The Watch, once seat 0 has played a card with this effect."""
        table = table_for(write_module(tmp_path, effect(do, declarations)), **position or {})
        program, chance = request.param(table.rules), table.chance
        five = table.rules.deck.cards["red-5"]
        with Watch(program.layout, table.position, **steering) as watch:
            program.make("play")(table.position, 0, five, False, None, None)
        assert table.chance is chance
        return watch

    return watched


@pytest.mark.parametrize("do", TAKINGS)
def test_an_unknown_order_gives_the_wanted_card_however_it_is_taken(do, watch):
    seen = watch(do, wanted=["green-5"])
    assert (seen.drawn, seen.guessed, seen.wanted) == ([Drawn(1, "green-5")], [], [])


def test_a_known_order_is_not_steered(watch):
    seen = watch("turn takes 1", wanted=["green-5"], shuffled=False)
    assert (seen.drawn, seen.guessed, seen.wanted) == ([Drawn(1, "green-1")], [], ["green-5"])


def test_a_card_that_nothing_steers_is_a_guess(watch):
    seen = watch("turn takes 2", wanted=["wild", "green-5"])
    assert seen.drawn == [Drawn(1, "green-5"), *seen.guessed]
    assert (seen.guessed, seen.wanted) == ([Drawn(1, "green-1")], ["wild"])


def test_a_refill_makes_the_order_unknown(watch):
    piles = {"draw": ["green-1"], "discard": ["red-9", "blue-7", "blue-8", "blue-9"]}
    wanted = ["blue-8", "green-1", "blue-7"]
    seen = watch("turn takes 3", position=piles, wanted=wanted, shuffled=False)
    assert [drawn.card for drawn in seen.drawn] == ["green-1", "blue-8", "blue-7"]
    assert (seen.refilled, seen.mixed, seen.mixed_elsewhere) == (True, True, False)


@pytest.mark.parametrize(("pile", "elsewhere"), [("draw_pile", False), ("player.hand", True)])
def test_a_shuffle_is_no_refill(pile, elsewhere, watch):
    seen = watch(f"shuffle {pile}")
    assert (seen.refilled, seen.mixed, seen.mixed_elsewhere) == (False, True, elsewhere)


@pytest.mark.parametrize("what", ["draw_pile", "everything"])
def test_a_whole_pile_leaves_without_a_guess(what, watch):
    seen = watch(f"move {what} to discard_pile", position={"draw": ["green-1", "green-2"]})
    assert (sorted(seen.drawn), seen.guessed) == ([Drawn(None, f"green-{n}") for n in (1, 2)], [])


def test_a_card_that_stays_in_the_draw_pile_is_not_drawn(watch):
    assert watch("move draw_pile.top under draw_pile").drawn == []


def test_rolls_follow_the_outcomes_as_far_as_they_go(watch):
    given = Rolled(7, "die", 3)
    die = "chance: {die: {outcomes: {1: 1, 3: 0}}}"
    seen = watch("roll die as one\nroll die as two\nturn takes one", die, outcomes=[given])
    assert (seen.rolls, seen.unscripted) == ([given, Rolled(0, "die", 1)], [Rolled(0, "die", 1)])
    assert len(seen.drawn) == 3


@pytest.mark.parametrize("do", [*TAKINGS, "move draw_pile to turn.hand"])
def test_a_simulated_log_holds_every_card_that_left_the_draw_pile(do, tmp_path):
    when = "card.rank is 5 and draw_pile is not empty"
    rules = write_module(tmp_path, effect(do, when=when))
    report = audited(tmp_path, simulated(tmp_path, rules, rounds=2))
    assert (report["findings"], report["summary"]["finished"]) == ([], 2)


def test_a_block_that_a_move_names_needs_no_line_of_its_own(tmp_path):
    events = {line["event"] for line in simulated(tmp_path, "stacko", rounds=1)}
    assert "move" in events and "cards" not in events
