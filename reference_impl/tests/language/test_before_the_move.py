"""Reading the state as it was before the move."""

import json

import pytest

from support.agreement import Panel
from support.rules import effect, problems_of, table_for, write_module
from unospec._compiler.lowering import Lowering
from unospec._errors import InputError
from unospec._game.move import Move
from unospec._game.saving import restore, save
from unospec._game.table import Table

DECLARATIONS = """
state: {tally: {initially: 0}}
terms: {seat.held: seat.hand.size, seat.had: seat.hand.size before the move}
"""
PAUSING = """
state: {tally: {initially: 0}, answered: {initially: 0}}
moves: {nod: {asked: true, steps: [go]}}
clauses:
  - {id: ask, text: T., during: play.color, do: ask player to nod}
  - id: nodded
    text: T.
    during: nod.go
    do: |
      player takes 3
      set answered to player.hand.size before the move
  - id: count
    text: T.
    during: play.effect
    do: set tally to 10 * player.hand.size before the move + top.number before the move
"""


@pytest.mark.parametrize(
    ("value", "wanted"),
    [
        ("top.number before the move", 9),
        ("top.number before the move - top.number", 4),
        ("player.held before the move", 3),
        ("player.had + player.held", 5),
        ("turn.number before the move", 0),
        ("turn.next.number before the move", 1),
        ("(player.had before the move) before the move", 3),
        ("(total c.number for c in player.hand) before the move", 8),
        ("total c.number for c in player.hand before the move where c is not card", 3),
        ("(item 1 of discard_pile.reversed before the move).number", 9),
    ],
)
def test_an_effect_reads_what_was(value, wanted, tmp_path):
    table = table_for(write_module(tmp_path, effect(f"set tally to {value}", DECLARATIONS)))
    arguments = table.given(Move(0, "play", {"card": "red-5"}))
    _, after = Panel(table.rules).ask("make", "play", table.position, 0, *arguments)
    assert Table(table.program, after)["tally"] == wanted


def test_owing_is_read_as_it_was_before_the_cards_own_effect(tmp_path):
    body = effect("add 1 to tally", DECLARATIONS, "owing before the move")
    hands = [
        ["red-draw-two", "blue-1", "blue-2"],
        ["green-draw-two", "blue-3", "blue-4"],
        ["red-1"],
    ]
    table = table_for(write_module(tmp_path, body, extends="stacking"), hands=hands)
    table.apply("0 play red-draw-two")
    assert table["tally"] == 0
    table.apply("1 play green-draw-two")
    assert table["tally"] == 1


def test_a_prohibition_reads_what_is_even_when_an_effect_asks(tmp_path):
    body = effect("if turn can draw:\n  set tally to 1", DECLARATIONS, "player.had is 3")
    body += "  - {id: bar, text: T., forbid: draw, unless: top.number before the move is 5}"
    table = table_for(write_module(tmp_path, body))
    assert not table.is_legal(Move(0, "draw"))
    table.apply("0 play red-5")
    assert table["tally"] == 1


def test_it_lasts_through_a_question_and_a_saved_game(tmp_path):
    table = table_for(write_module(tmp_path, PAUSING))
    table.apply("0 play red-5")
    saved = json.loads(json.dumps(save(table.program, table.position)))
    restored = Table(table.program, restore(table.program, saved))
    assert restored.key() == table.key()
    _, after = Panel(table.rules).ask("make", "nod", restored.position, 0)
    assert [Table(table.program, after)[name] for name in ("tally", "answered")] == [39, 2]


def test_a_game_saved_before_its_rules_looked_back_reads_what_is(tmp_path):
    table = table_for(write_module(tmp_path, PAUSING))
    table.apply("0 play red-5")
    saved = save(table.program, table.position)
    del saved["pending"][0]["before"]
    restored = Table(table.program, restore(table.program, saved))
    restored.apply("0 nod")
    assert restored["tally"] == 55
    saved["pending"][0]["before"] = {"nonsense": 1}
    with pytest.raises(InputError, match="nonsense"):
        restore(table.program, saved)


def test_only_a_move_that_looks_back_remembers_and_only_what_it_reads(tmp_path):
    program = table_for(write_module(tmp_path, PAUSING)).program
    lowering = Lowering(program.rules, program.layout, traced=False)

    def recalled(move):
        nodes = lowering.make(move).body.walk()
        return [node.args[1].value for node in nodes if node.value == "recall"]

    assert recalled("play") == ["discard_pile", "seat.hand"]
    assert recalled("draw") == []


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ("owed is 0 before the move", "(owed is 0) before the move"),
        ("(player can draw) before the move", "'can' cannot be asked"),
        ("player.free before the move", "'can' cannot be asked"),
    ],
)
def test_what_cannot_be_read_so_is_refused(when, words, tmp_path):
    body = effect("stop", "terms: {seat.free: seat can draw}", when)
    [problem] = problems_of(write_module(tmp_path, body))
    assert words in str(problem)


def test_an_invariant_cannot_look_back(tmp_path):
    body = "clauses: [{id: it, text: T., always: owed >= owed before the move}]"
    [problem] = problems_of(write_module(tmp_path, body))
    assert "sees one position" in problem.message
