"""Rules that are odd but valid: what is listed can be played, and what is played can be saved."""

from random import Random

import pytest

from support.rules import effect, table_for, write_module
from unospec import RuleFault
from unospec._game.bots import Adviser


def with_choice(folder, values, cards=""):
    move = f"{{steps: [go], bots: first, arguments: {{what: {{one_of: '{values}'}}}}}}"
    return table_for(write_module(folder, f"moves: {{pick: {move}}}\n{cards}"))


@pytest.mark.parametrize(
    ("values", "listed"),
    [
        ("[winner, player]", ["0"]),
        ("[drawn, top]", ["red-9"]),
        ("[drawn.color, drawn.color, blue]", ["blue"]),
        ("[0, 0 - 3, 1000000000]", ["0", "-3", "1000000000"]),
    ],
)
def test_each_listed_move_can_be_made_by_its_text(values, listed, tmp_path):
    table = with_choice(tmp_path, values)
    moves = [move for move in table.legal_moves(0) if move.name == "pick"]
    assert list(map(str, moves)) == [f"0 pick what={value}" for value in listed]
    for move in moves:
        table.apply(str(move))
    adviser, random = Adviser(table.program), Random(1).random
    assert {adviser.choose(table, random) for _ in range(20)} == set(moves)


def test_a_color_with_a_hyphen_can_be_named(tmp_path):
    cards = "clauses: [{id: it, text: T., cards: [{rank: 1, colors: [sky-blue], count: 1}]}]"
    table = table_for(write_module(tmp_path, cards), hands=[["wild", "red-1"], ["red-2"]])
    table.apply("0 play wild sky-blue")
    assert table.state()["color"] == "sky-blue"


@pytest.mark.parametrize(
    "do",
    [
        "set sums to [1000000000 + players]",
        "add 1000000000 + players to sums",
        "set sums to list 1000000000 + players for s in seats",
    ],
)
def test_a_list_holds_no_number_that_a_saved_game_could_not(do, tmp_path):
    table = table_for(write_module(tmp_path, effect(do, "state: {sums: {type: numbers}}")))
    with pytest.raises(RuleFault, match=r"'mine\.it' made a number beyond"):
        table.apply("0 play red-5")


@pytest.mark.parametrize("copies", [1, 12])
def test_moving_many_cards_takes_the_topmost_copies_as_moving_few_does(copies, tmp_path):
    do = f"let some be [red-x]\nrepeat {copies - 1} times:\n add red-x to some\n"
    cards = "  - {id: x, text: T., cards: [{rank: x, colors: [red], count: 13}]}"
    path = write_module(tmp_path, effect(do + "move some from draw_pile to turn.hand") + cards)
    table = table_for(path, draw=["red-x"] * copies + ["red-1", "red-x"])
    table.apply("0 play red-5")
    assert table.state()["draw"] == ["red-1", "red-x"]
    with pytest.raises(RuleFault, match="does not hold it"):
        table_for(path, draw=["red-x"] * (copies - 1)).apply("0 play red-5")
