import json

import pytest
from jsonschema import Draft202012Validator

from unospec._files import schema
from unospec._files.data import data_path
from unospec._files.document import parse_document

SCHEMA = {
    "type": "object",
    "additionalProperties": False,
    "required": ["title"],
    "dependentRequired": {"count": ["turn"]},
    "properties": {
        "title": {"type": "string"},
        "id": {"type": "string", "pattern": "^[a-z]+$", "description": "Use small letters."},
        "turn": {"enum": ["clockwise", "counterclockwise"]},
        "count": {"type": "integer", "minimum": 1},
        "open": {"type": "boolean"},
        "seats": {"type": "object", "propertyNames": {"pattern": "^[0-9]+$"}},
        "cards": {
            "description": "A card or a list of cards.",
            "anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}],
        },
    },
}


@pytest.fixture
def problems(tmp_path, monkeypatch):
    (tmp_path / "sample.schema.json").write_text(json.dumps(SCHEMA))
    monkeypatch.setattr(schema, "data_path", lambda *parts: tmp_path / parts[-1])
    return lambda text: [
        f"{problem.place}: {problem.message} | {problem.hint}"
        for problem in schema.schema_problems(parse_document(text, "f"), "sample")
    ]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("crads: a", "f:2:1: unknown key 'crads' | did you mean 'cards'?"),
        ("id: A", "f:2:5: 'id' cannot be 'A' | Use small letters."),
        ('id: "a\\n"', "f:2:5: 'id' cannot be 'a\\n' | Use small letters."),
        ("turn: clokwise", "f:2:7: 'turn' cannot be 'clokwise' | did you mean 'clockwise'?"),
        ("count: 0\nturn: clockwise", "f:2:8: 'count' must be at least 1"),
        ("count: 1.0\nturn: clockwise", "f:2:8: 'count' must be a whole number, not '1.0'"),
        ("count: 1", "f:2:1: 'count' needs the key 'turn' beside it"),
        ("open: yes", "f:2:7: 'open' must be true or false, not 'yes' | write true or false"),
        ("seats: {1: a, b: c}", "f:2:15: this key cannot be 'b'"),
        ("cards: 3", "f:2:8: 'cards' cannot be 3 | A card or a list of cards."),
        ("cards: [a, {b: c}]", "f:2:12: item 2 of 'cards' must be text, not a mapping"),
    ],
)
def test_one_mistake_is_one_problem(problems, line, expected):
    [found] = problems(f"title: T\n{line}")
    assert found.startswith(expected)


def test_a_misspelt_key_is_not_also_reported_missing(problems):
    assert problems("title: T") == []
    assert problems("titel: T") == ["f:1:1: unknown key 'titel' | did you mean 'title'?"]
    assert problems("id: a") == ["f:1:1: the file needs the key 'title' | "]


def test_a_comma_inside_braces_is_named_as_the_cause(problems):
    [found] = problems("{title: Skip, reverse}")
    assert found.endswith("put a value that has a comma in quotes")


def test_problems_come_in_the_files_order_and_stay_short(problems):
    found = problems(f"zz: 1\nopen: {'x' * 10_000}\ntitle: [a]")
    assert [line[:3] for line in found] == ["f:1", "f:2", "f:3"]
    assert max(map(len, found)) < 200


def test_a_flood_of_problems_is_cut_off(problems):
    found = problems(f"title: T\nseats: {{{', '.join(f'k{index}: 1' for index in range(1100))}}}")
    assert len(found) == 1001
    assert "stopped after 1,000 problems" in found[-1]


@pytest.mark.parametrize(
    "path", sorted(data_path("spec", "schemas").glob("*.json")), ids=lambda path: path.name
)
def test_each_shipped_schema_is_a_valid_schema(path):
    Draft202012Validator.check_schema(json.loads(path.read_bytes()))
