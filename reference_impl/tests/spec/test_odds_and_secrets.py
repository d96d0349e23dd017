"""What no scenario can say of an edition: its device's odds, and what each seat sees."""

from collections import Counter

import pytest

import unospec
from unospec._compiler.rulesets import load_rules
from unospec._game.move import parse_move
from unospec._game.table import Table


def after(edition, hands, moves, seed=0, **chance):
    rules = load_rules(edition)
    rest = Counter(rules.deck.counts) - Counter(
        ["red-9", *(card for hand in hands for card in hand)]
    )
    position = {
        "stage": "turn",
        "players": len(hands),
        "hands": hands,
        "discard": ["red-9"],
        "draw": list(rest.elements()),
        "color": "red",
        "turn": 0,
        "direction": "clockwise",
        "dealer": len(hands) - 1,
        "scores": [0] * len(hands),
        "chance": chance,
    }
    table = Table.load(rules, position, seed)
    for move in moves:
        table.apply(parse_move(move, rules))
    return table


def test_the_launcher_fires_three_to_eight_cards_at_about_a_third_of_presses():
    hands = [["blue-1"], ["blue-2"]]
    bursts = Counter(
        len(after("attack", hands, ["0 draw"], seed).state()["hands"][0]) - 1 for seed in range(600)
    )
    assert set(bursts) == {0, 3, 4, 5, 6, 7, 8}
    assert bursts[0] / 600 == pytest.approx(0.65, abs=0.06)


def test_the_blaster_fires_at_each_of_its_four_slots_about_as_often():
    hands, moves = [["wild-blast", "blue-1"], ["blue-2"]], ["0 play wild-blast red", "1 accept"]
    blasts = Counter(
        len(after("blast", hands, moves, seed).state()["hands"][1]) - 1 for seed in range(400)
    )
    assert blasts == pytest.approx({1: 100, 2: 100, 3: 100, 4: 100}, abs=30)


def test_an_unscripted_wheel_acts_as_the_scripted_one_does():
    hands = [["red-spin-3", "blue-1", "blue-2"], ["green-1", "green-2", "yellow-7"]]
    moves, results = ["0 play red-spin-3", "1 spin"], set()
    for seed in range(60):
        spun = after("spin", hands, moves, seed)
        scripted = after("spin", hands, moves, seed, wheel=[spun["result"]])
        assert (spun.state(), spun.legal_moves()) == (scripted.state(), scripted.legal_moves())
        results.add(spun["result"])
    assert len(results) == 9


def test_nobody_can_tell_when_the_blaster_will_fire():
    soon, late = (
        after("blast", [["blue-1"], ["blue-2"]], ["0 draw"], trigger=[count]) for count in (2, 4)
    )
    assert [soon.view(seat) for seat in (0, 1)] == [late.view(seat) for seat in (0, 1)]


def test_a_card_put_up_in_a_war_stays_hidden_until_all_are_in():
    hands = [["red-spin-3", "blue-8", "green-8"], ["green-1", "green-2"]]
    blue, green = (
        after("spin", hands, ["0 play red-spin-3", "1 spin", f"0 stake {card}"], wheel=["war"])
        for card in ("blue-8", "green-8")
    )
    assert blue.view(1) == green.view(1)
    assert blue.view(0) != green.view(0)


def test_flip_shows_the_backs_of_other_hands_and_of_the_top_card():
    game = unospec.load("flip").new_game(players=2, seed=1)
    backs, state = game.view(0)["backs"], game.state
    assert state["extra"]["side"] == "light"
    assert sorted(backs["hand"][1]) == sorted(card.split("/")[1] for card in state["hands"][1])
    assert backs["draw_pile"] == [state["draw"][0].split("/")[1]]


def test_nobody_sees_a_pile_in_war():
    one, other = (Table.deal(load_rules("war"), 2, seed) for seed in (1, 2))
    assert one.state()["hands"] != other.state()["hands"]
    assert [one.view(seat) for seat in (0, 1)] == [other.view(seat) for seat in (0, 1)]
