"""The lowered form is closed, is the one that the manual gives, and leaves no check to Python."""

import re

import pytest

from support.rules import effect, table_for, write_module
from unospec._compiler.lowered import EXPRESSIONS, LIBRARY, STATEMENTS
from unospec._compiler.lowering import Lowering
from unospec._compiler.rulesets import load_rules
from unospec._compiler.to_python import CompilerBug
from unospec._files.data import data_path
from unospec._language.loader import shipped_modules
from unospec._semantics.chance import Chance
from unospec._semantics.position import Layout

GAMES = [name for name, module in shipped_modules().items() if module.kind in ("game", "edition")]
RARE_FORMS = """
set points to 7 / owed + (lowest c.points for c in draw_pile.reversed)
turn_over draw_pile
rotate hand among seats
subtract top from taken
set drawn to item 2 of (discard_pile before the move - taken)
if 7 / owed > 0 and false: stop
"""


def nodes_of(rules):
    lowering = Lowering(rules, Layout(rules), traced=True)
    roles = lowering.judge, lowering.options, lowering.make, lambda move: lowering.pick(move, None)
    waiting, seen = [lower(move) for move in rules.moves for lower in roles], {None}
    while waiting:
        if (procedure := waiting.pop()) not in seen:
            seen.add(procedure)
            nodes = list(procedure.body.walk())
            waiting += [node.value for node in nodes if node.kind == "call"]
            yield from nodes


def test_lowering_uses_every_listed_form_and_no_other(tmp_path):
    rare = write_module(tmp_path, effect(RARE_FORMS))
    nodes = [node for ruleset in (*GAMES, rare) for node in nodes_of(load_rules(ruleset))]
    assert {node.kind for node in nodes} == EXPRESSIONS | STATEMENTS
    assert {node.value for node in nodes if node.kind == "library"} == LIBRARY.keys()


@pytest.mark.parametrize(
    ("heading", "names"),
    [("Expressions", EXPRESSIONS), ("Statements", STATEMENTS), ("Library", LIBRARY.keys())],
)
def test_the_manual_lists_the_forms(heading, names):
    page = data_path("docs", "compiler.md").read_text("utf-8")
    section = page.split(f"### {heading}\n")[1].split("\n#")[0]
    first_cells = " ".join(re.findall(r"(?m)^\| (.+?) \|", section))
    assert set(re.findall(r"`(\w+)", first_cells)) == names


def test_a_stray_error_is_our_bug_and_no_fault_of_a_rule():
    class Broken(Chance):
        def shuffle(self, pile):
            raise IndexError("planted")

    table = table_for(draw=[], discard=["red-9", "blue-7"])
    table.chance, before = Broken(0), table.state()
    with pytest.raises(CompilerBug, match=r"a bug in unospec.*IndexError: planted"):
        table.apply("0 draw")
    assert table.state() == before
