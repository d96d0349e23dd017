"""The pytest plugin, in a small project of its own."""

import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from support.scenarios import expect, scenario, write
from unospec._compiler.rulesets import load_rules
from unospec._files.data import data_path
from unospec._scenarios.suite import shipped_cases

ENGINE = """
import pytest
from unospec._engines.reference import ReferenceAdapter
from unospec._compiler.rulesets import load_rules

def engine(rules="official"):
    adapter = ReferenceAdapter(lambda _: load_rules(rules))

    def answer(message):
        if message["cmd"] == "hello":
            return {"protocol": 1, "name": "mine", "rules": [rules], "moves": ["play"]}
        if message.get("card") == "red-1":
            raise KeyError("boom")
        return adapter(message)

    return answer
"""
USES = """
OWN = {"paths": "scenarios.yaml"}

@pytest.mark.unospec(**OWN)
def test_plain(unospec_scenario):
    unospec_scenario(engine())

@pytest.mark.unospec(**OWN, strict=True)
def test_strict(unospec_scenario):
    unospec_scenario(engine())

@pytest.mark.unospec(**OWN, known_failures="known.yaml")
def test_known(unospec_scenario):
    unospec_scenario(engine())

@pytest.mark.unospec(**OWN, rules="official:two_player_reverse=plain")
def test_wider(unospec_scenario):
    unospec_scenario(engine("official:two_player_reverse=plain"))

@pytest.mark.unospec(**OWN)
def test_undeclared(unospec_scenario):
    unospec_scenario(engine("stacking"))

@pytest.mark.unospec(**OWN)
def test_idle(unospec_scenario):
    pass
"""
KNOWN = """
unospec: 1
known_failures:
  official: {wrong: failed, crashes: error, lacking: unsupported, right: failed}
"""


def run_pytest(folder, *arguments):
    """With this plugin alone, found by its entry point as in a user's project."""
    command = [sys.executable, "-m", "pytest", "-p", "unospec", "-q", *arguments]
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=120
    )


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project") / "tests"
    folder.mkdir()
    wrong = "0 play red-5", expect(turn=2)
    duel = [["red-reverse", "blue-1", "blue-2"], ["blue-3"]]
    write(
        folder,
        scenario("0 play red-5", expect(turn=1), id="right"),
        scenario(*wrong, id="wrong", clauses=["shedding.turn-passes"]),
        scenario(*wrong, id="ruling", clauses=["table.nothing-left"]),
        scenario("0 draw", "0 pass", expect(turn=1), id="lacking"),
        scenario("0 play red-1", expect(turn=1), id="crashes", holding=["red-1"]),
        scenario("0 play red-reverse", expect(turn=0), id="duel", hands=duel),
    )
    (folder / "known.yaml").write_text(KNOWN, "utf-8")
    (folder / "test_mine.py").write_text(ENGINE + USES, "utf-8")
    return folder.parent


@pytest.fixture(scope="module")
def verdicts(project):
    assert run_pytest(project, "--strict-markers", "--junitxml=report.xml").returncode == 1
    found = {}
    for test in ElementTree.parse(project / "report.xml").iter("testcase"):
        verdict = next((child for child in test if child.tag != "properties"), None)
        if verdict is None:
            found[test.get("name")] = "passed", ""
        else:
            words = verdict.text or verdict.get("message")
            found[test.get("name")] = verdict.get("type", verdict.tag), words
    return found


EXPECTED = {
    "plain[right]": ("passed", ""),
    "plain[wrong]": ("failure", "FAILED shedding.turn-passes\n  A play or a pass ends the turn"),
    "plain[ruling]": ("pytest.xfail", "advisory: turn: expected 2, got 1"),
    "plain[lacking]": ("pytest.skip", "unsupported: for lack of the move draw"),
    "plain[crashes]": ("failure", "ERROR the engine raised KeyError: 'boom' on 'play'"),
    "strict[ruling]": ("failure", "turn: expected 2, got 1"),
    "known[wrong]": ("pytest.xfail", "failed (on record: failed)"),
    "known[crashes]": ("pytest.xfail", "error (on record: error)"),
    "known[lacking]": ("pytest.skip", "unsupported"),
    "known[right]": ("failure", "right: failed before, passed now"),
    "known[ruling]": ("failure", "ruling: passed before, advisory now"),
    "known[duel]": ("passed", ""),
    "wider[duel]": ("pytest.skip", "superseded: by official.two-player-reverse"),
    "undeclared[right]": ("failure", "add @pytest.mark.unospec(rules="),
    "idle[right]": ("failure", "checks nothing"),
}


def test_each_outcome_gets_its_verdict(verdicts):
    for name, (kind, words) in EXPECTED.items():
        assert verdicts[f"test_{name}"][0] == kind, name
        assert words in verdicts[f"test_{name}"][1], name
    message = verdicts["test_plain[wrong]"][1]
    assert "2. expect: turn  <- here" in message
    assert "rerun: pytest " in message
    assert "tests/test_mine.py::test_plain[wrong]" in message


def test_a_run_in_which_no_scenario_passes_fails(project):
    done = run_pytest(project, "-k", "plain and lacking")
    assert done.returncode == 1
    assert "unospec: no scenario passed" in done.stdout


def test_the_shipped_suite_is_the_default_and_a_bad_option_is_named(tmp_path):
    markers = {
        "suite": "",
        "rules": '@pytest.mark.unospec(rules="stackin")',
        "keyword": '@pytest.mark.unospec(rule="stacking")',
        "record": '@pytest.mark.unospec(known_failures="gone.yaml")',
        "paths": f"@pytest.mark.unospec(paths=[{str(data_path('conformance', 'partners'))!r}])",
    }
    for name, marker in markers.items():
        source = f"import pytest\n{marker}\ndef test_it(unospec_scenario): pass\n"
        (tmp_path / f"test_{name}.py").write_text(source, "utf-8")
    output = run_pytest(tmp_path, "--collect-only").stdout
    assert output.count("test_suite.py::test_it[") == len(shipped_cases(load_rules("official")))
    assert "did you mean 'stacking'?" in output
    assert "takes only the keywords rules, paths" in output
    assert "gone.yaml: no such file" in output
    assert "no scenario applies to official" in output
    assert "trial.py" not in output


def test_a_project_that_does_not_use_it_imports_nothing_more(tmp_path):
    source = """
import sys

def test_it():
    ours = {name for name in sys.modules if name.split(".")[0] in ("unospec", "lark", "yaml")}
    assert ours == {"unospec", "unospec._plugin"}
"""
    (tmp_path / "test_other.py").write_text(source, "utf-8")
    done = run_pytest(tmp_path)
    assert done.returncode == 0, done.stdout
