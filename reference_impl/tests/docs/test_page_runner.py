"""The test of the manual can fail."""

import pytest

from support.pages import blocks, missing_line, run_page


def fenced(info, body):
    return f"# Page\n\n```{info}\n{body}\n```\n"


@pytest.mark.parametrize(
    ("page", "complaint"),
    [
        (fenced("console", "$ unospec --version\nunospec 0.0"), "does not print"),
        (fenced("console", "$ unospec --nonsense"), "exits 2"),
        (fenced("console", "$ unospec --version  # exit 1"), "exits 0"),
        (fenced("console", "$ unospec --version | wc"), "no shell"),
        (fenced("console", "unospec --version"), "starts with"),
        (fenced("pycon", ">>> 1 + 1\n3"), "Expected"),
        (fenced("yaml", "a: 1"), "untitled"),
        (fenced("python", "pass"), "untitled"),
        (fenced("", "anything"), "untitled"),
        (fenced("json", "{'a': 1}"), "double quotes"),
        (fenced("jsonl", "{}\n{"), "Expecting"),
        (fenced('python title="a.py"', "def"), "syntax"),
        (fenced('yaml title="a.yaml"', "a: 1"), "unospec check"),
        (fenced('python title="tools/run.py"', "import nothing"), "does not have"),
        (fenced('yaml title="spec/absent.yaml"', "a: 1"), "absent.yaml"),
        ("!!! note\n\n    ```json\n    {\n    ```\n", "Expecting"),
        ("```text\nnever closed\n", "never closed"),
    ],
)
def test_a_wrong_page_fails(page, complaint, tmp_path, monkeypatch):
    with pytest.raises(AssertionError, match=complaint):
        run_page(page, "page.md", tmp_path, monkeypatch)


def test_blocks_share_a_folder_and_python_names(tmp_path, monkeypatch):
    page = (
        fenced('python title="echo.py"', "print(input().upper())")
        + fenced("console", "$ unospec --version > v.txt\n$ python3 echo.py < v.txt\nUNOSPEC ...")
        + fenced("pycon", ">>> x = 2")
        + fenced("pycon", ">>> x\n2")
    )
    run_page(page, "page.md", tmp_path, monkeypatch)
    assert (tmp_path / "v.txt").read_text().startswith("unospec ")


def test_lines_match_whole_and_in_order():
    assert missing_line(["a  1", "...", "c ..."], "a 1\nb\n  c 3") is None
    assert missing_line(["b", "a"], "a\nb") == "a"
    assert missing_line(["1 passed"], "21 passed") == "1 passed"


def test_a_need_above_the_first_heading_is_the_whole_pages():
    block = "```text\n```\n"
    page = f"<!-- needs: engines -->\n# A\n<!-- needs: java -->\n{block}{block}"
    assert [block.needs for block in blocks(page)] == [["engines", "java"], ["engines"]]
