"""A word that means nothing in a scenario's move is an error with a place."""

import pytest

from support.cli import run
from support.scenarios import expect, reject, scenario, write


@pytest.mark.parametrize(
    "step",
    [
        "0 play red-1 banana",
        "0 play red-1 color=banana",
        "0 play wild banana",
        "0 play wild blue banana",
        reject("0 play blue-1 banana"),
    ],
)
def test_an_unknown_word_is_refused_at_its_line(step, tmp_path):
    path = write(tmp_path, scenario(step, expect(turn=1), holding=["red-1", "wild"]))
    lines = path.read_text("utf-8").splitlines()
    [line] = [number for number, text in enumerate(lines, 1) if "banana" in text]
    ran = run("test", str(path))
    assert (ran.code, f"{path}:{line}:" in ran.stderr, "'banana'" in ran.stderr) == (2, True, True)


def test_a_color_that_the_deck_lacks_is_for_the_rules_to_refuse(tmp_path):
    steps = reject("0 play wild purple"), "0 play wild blue", expect(color="blue")
    assert run("test", str(write(tmp_path, scenario(*steps, holding=["wild"])))).code == 0
