"""`unospec new rule`."""

import json

import pytest

from support.cli import run


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_files_pass_as_they_stand_and_name_their_schemas(tmp_path):
    assert run("new", "rule", "My Rule", "--out", "a b").code == 0
    assert run("check", "a b").code == 0
    summary = run("test", "a b/my-rule.scenarios.yaml", "--format", "json").json()["summary"]
    assert (summary["passed"], summary["failed"]) == (2, 0)
    for name, key in (("my-rule.yaml", "module"), ("my-rule.scenarios.yaml", "scenarios")):
        first_line = (tmp_path / "a b" / name).read_text().splitlines()[0]
        schema = tmp_path / "a b" / first_line.partition("$schema=")[2]
        assert key in json.loads(schema.read_text())["properties"]


@pytest.mark.parametrize("existing", ["mine.yaml", "mine.scenarios.yaml"])
def test_nothing_is_overwritten_or_half_written(tmp_path, existing):
    (tmp_path / existing).write_text("kept")
    assert run("new", "rule", "mine").code == 2
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {existing: "kept"}


@pytest.mark.parametrize("name", ["7up", "a: b", "stacking", "true", ""])
def test_a_name_that_would_not_load_is_refused(tmp_path, name):
    assert (run("new", "rule", name).code, list(tmp_path.iterdir())) == (2, [])
