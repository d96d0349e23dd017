"""Small rule files for tests, and positions to play them from."""

from pathlib import Path
from textwrap import dedent

import pytest

from unospec._compiler.rulesets import load_rules
from unospec._errors import InputError
from unospec._game.table import Table

HANDS = [
    ["red-5", "blue-1", "blue-2"],
    ["red-3", "green-4", "green-6"],
    ["yellow-5", "yellow-6", "yellow-8"],
]


def write_module(folder: Path, body: str, name="mine", extends="official") -> str:
    """The path of a new rule file. The body starts on its line 4."""
    path = folder / f"{name}.yaml"
    head = f"unospec: 1\nmodule: {name}\nextends: {extends}\n"
    path.write_text(head + dedent(body).lstrip("\n"), encoding="utf-8")
    return str(path)


def effect(do: str, declarations="", when="true", during="play.effect") -> str:
    """A module's body with one effect."""
    lines = "".join(f"      {line}\n" for line in dedent(do).strip("\n").splitlines())
    clause = f"  - id: it\n    text: It.\n    during: {during}\n    when: {when}\n    do: |\n"
    return f"{dedent(declarations).strip()}\nclauses:\n{clause}{lines}"


def problems_of(ruleset: str):
    with pytest.raises(InputError) as caught:
        load_rules(ruleset)
    return caught.value.problems


def table_for(ruleset="official", traced=False, **position) -> Table:
    draw = ["green-1", "green-2", "green-3", "green-5", "green-7", "green-8"]
    given = {"hands": HANDS, "discard": ["red-9"], "draw": draw} | position
    return Table.load(load_rules(ruleset), given, traced=traced)
