import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from unospec._errors import InputError
from unospec._files import tree
from unospec._files.document import parse_document
from unospec._limits import NESTING


@pytest.fixture(autouse=True, scope="module", params=["CSafeLoader", "SafeLoader"])
def loader(request):
    """PyYAML may be installed with libyaml or without."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tree, "_LOADER", getattr(yaml, request.param, yaml.SafeLoader))
        yield


def read(text):
    return parse_document(text, "f").data


def problems(text):
    with pytest.raises(InputError) as caught:
        read(text)
    return caught.value.problems


@pytest.mark.parametrize(
    "word", ["no", "on", "Yes", "+2", "010", "1:30", "1.10", "2024-13-45", "0x_", "1_000", "٣", "="]
)
def test_words_that_yaml_would_convert_stay_text(word):
    assert read(f"{word}: {word}") == {word: word}


def test_numbers_truth_and_nothing():
    values = read("[0, -3, 1000000000, true, FALSE, tRue, null, ~, '7', 'true', '']")
    assert repr(values) == "[0, -3, 1000000000, True, False, True, None, None, '7', 'true', '']"
    assert read("{1: a, true: b, c: }") == {"1": "a", "true": "b", "c": None}


@pytest.mark.parametrize("text", ["---\na: 1", "\ufeffa: 1\r\n", "\n\na: 1\n...\n", "a: 1\n---\n"])
def test_framing_makes_no_difference(text):
    assert read(text) == {"a": 1}


def test_aliases_and_merges():
    document = parse_document("a: &x {p: 1, q: 2}\nb: *x\nc: {q: 3, <<: *x}", "f")
    assert document.data == {"a": {"p": 1, "q": 2}, "b": {"p": 1, "q": 2}, "c": {"p": 1, "q": 3}}
    assert str(document.place("c", "p")) == "f:1:11"


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("", "1:1", "empty"),
        ("# only a comment\n---\n", "1:1", "empty"),
        ("a: 1\nb: 2\na: 3", "3:1", "'a' appears twice"),
        ("{1: a, '1': b}", "1:8", "'1' appears twice"),
        ("a:\n\tb: 1", "2:1", "tab"),
        ("a:\n  b: 1\n\tc: 2", "3:1", "tab"),
        ("a:\n\xa0\xa0- b: 1\n    c: 2", "2:1", "no-break"),
        ("a:\xa01", "1:3", "no-break"),
        ("a: ! done", "1:4", "tag"),
        ("a: !!python/object:os.system x", "1:4", "tag"),
        ("a: 1\n---\nb: 2", "2:1", "second YAML document"),
        ("a: &a [*a]", "1:8", "inside its own value"),
        ("a: *b", "1:4", "refers to nothing"),
        ("a: * 2", "1:4", "cannot start with '*'"),
        ("a: >= 2", "1:4", "cannot start with '>'"),
        ("```yaml\na: 1\n```", "1:1", "Markdown code fence"),
        ("---\n" * 1000, "101:1", "one empty document after another"),
        ("a: @b", "1:4", "cannot start with '@'"),
        ("a: 1000000001", "1:4", "limit of 1,000,000,000"),
        ("a: " + "9" * 5000, "1:4", "limit of 1,000,000,000"),
        ("do: if x: draw 2", "1:9", "cannot hold ': '"),
        ("a: 1\n  b: 2", "2:4", "indented under a line"),
        ("a:1\nb: 2", "1:2", "space is missing"),
        ("a: 1\nb:2\nc: 3", "2:1", "no 'key: '"),
        ("a:\n  - b: 1\n   c: 2", "3:4", "not aligned"),
        ('when: "red" is c', "1:13", "goes on after the value"),
        ("a: 'open\nb: 2", "1:4", "never closed"),
        ("a: [1, 2\nb: 3", "1:4", "'[' is not closed"),
        ("a: - b", "1:4", "list cannot start"),
        ("text: {{n}} cards", "1:8", "key must be a word"),
        ("a: b\x1b[0m", "1:5", "U+001B"),
        ("<<: 3", "1:5", "takes a mapping"),
        ("[" * 100, f"1:{NESTING + 1}", "limit of 64"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_errors_have_a_place_and_a_cause(text, place, message):
    first = problems(text)[0]
    assert message in first.message
    assert str(first.place) == f"f:{place}"


def test_problems_that_do_not_stop_the_parser_are_all_reported():
    assert [problem.place.line for problem in problems("a: 1\na: 2\nb: !x y\nc: @")] == [2, 3, 4]


@pytest.mark.parametrize("level", ["[", "{a: ", "- ", "? "])
def test_nesting_that_would_overflow_the_stack_is_refused(level):
    assert problems(level * 100_000)[0].place.line == 1


def test_aliases_count_as_what_they_stand_for():
    bomb = "".join(f"a{index + 1}: &a{index + 1} [{f'*a{index}, ' * 9}]\n" for index in range(30))
    assert "limit of 1,000,000" in problems("a0: &a0 x\n" + bomb)[0].message
    long_text = f"a: &a {'x' * 64_000}\nb: [{'*a, ' * 1000}]"
    assert "limit of 1,000,000" in problems(long_text)[0].message
    deep = f"a: &a {'[' * (NESTING - 1)}{']' * (NESTING - 1)}\n"
    assert read(deep + "b: *a")["b"] == read(deep)["a"]
    assert "limit of 64" in problems(deep + "b: [*a]")[0].message


def test_places_of_keys_values_and_what_is_missing():
    document = parse_document("é:\n  - {1: [x, y]}\n", "f")
    assert str(document.place("é", 0, 1, 1)) == "f:2:13"
    assert str(document.place("é", 0, "1", key=True)) == "f:2:6"
    assert document.place("é", 0, "absent", 3) == document.place("é", 0)
    problem = document.problem(("é", 0), "wrong", "mend it")
    assert str(problem) == "f:2:5: wrong\n      - {1: [x, y]}\n        ^\n  hint: mend it"


@pytest.mark.parametrize(
    "text",
    [
        "a: one HERE  # note",
        "a: 'one HERE'",
        'a: &name "one HERE"',
        "{b: 1, a: one HERE, c: 2}",
        "a: one\n  two\n  three HERE",
        "a:\n  one HERE",
        "a: >-\n  one\n  two HERE",
        "a: |\n  one\n    two HERE\n",
        "a: |2\n\n    one\n  two HERE",
    ],
)
def test_a_spot_inside_a_value(text):
    document = parse_document(text, "f")
    before = document.data["a"].partition("HERE")[0].split("\n")
    place = document.place_within(("a",), len(before) - 1, len(before[-1]))
    assert text.split("\n")[place.line - 1][place.column - 1 :].startswith("HERE")


def test_a_spot_that_cannot_be_traced_is_the_values_start():
    document = parse_document('a: "x\\ty z"\nb: |\n  one\n', "f")
    assert str(document.place_within(("a",), 0, 4)) == "f:1:4"
    assert str(document.place_within(("b",), 1, 0)) == "f:3:6"


PIECES = [
    *"[]{},:-?|>'\"#%@!\\\t\n\r \x85é1a",
    ": ",
    "- ",
    "\n  ",
    "&a ",
    "*a",
    "<<: ",
    "---\n",
    "\\U",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_data_or_a_located_error(text):
    try:
        document = parse_document(text, "f")
    except InputError as error:
        assert all(problem.place.line >= 1 for problem in error.problems)
    else:
        assert document.place_within((0,), 1, 3).line >= 1


@given(
    st.recursive(
        st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.text("ab :#-\né1"),
        lambda inner: st.lists(inner) | st.dictionaries(st.text("ab 1"), inner),
        max_leaves=10,
    )
)
def test_what_pyyaml_writes_reads_back(value):
    assert read(yaml.safe_dump([value])) == [value]
