"""A YAML file as plain data that remembers where each value stood."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from unospec._errors import Place, Problem
from unospec._files.source import Mark, Source
from unospec._files.text import normalized, read_text
from unospec._files.tree import build_tree

Step = str | int
"""One step of a path into the data: a mapping's key or a list's index."""


class Document:
    """A YAML file's data, with the place of each value.

    `data` holds only dict, list, str, int, bool and None, and every key is a str.
    Aliases share one object, and places are found by walking `data`, so do not change it.
    """

    def __init__(self, source: Source) -> None:
        self._source = source
        self._tree = build_tree(source)
        self.name: str = source.name
        self.data: Any = self._tree.data

    def place(self, *path: Step, key: bool = False) -> Place:
        """Where the value at `path` (or its key) starts, or else its nearest ancestor."""
        _, key_mark, value_mark = self._find(path)
        return self._source.at(key_mark if key else value_mark)

    def place_within(self, path: Sequence[Step], line: int, column: int) -> Place:
        """The place of a spot in a text value, given by its line and column counted from 0."""
        value, _, mark = self._find(path)
        if not isinstance(value, str):
            return self._source.at(mark)
        return self._source.within(mark, value, line, column)

    def problem(self, path: Sequence[Step], message: str, hint: str = "") -> Problem:
        """A problem with the value at `path`."""
        return Problem(message, self.place(*path), hint)

    def _find(self, path: Sequence[Step]) -> tuple[Any, Mark, Mark]:
        value = self.data
        key_mark = value_mark = self._tree.start
        for step in path:
            if isinstance(value, dict) and str(step) in value:
                key_mark, value_mark = self._tree.marks[id(value)][str(step)]
                value = value[str(step)]
            elif isinstance(value, list) and isinstance(step, int) and 0 <= step < len(value):
                key_mark = value_mark = self._tree.marks[id(value)][step]
                value = value[step]
            else:
                break
        return value, key_mark, value_mark


def read_document(path: str | Path) -> Document:
    """Read a YAML file, or raise InputError."""
    return Document(Source(str(path), read_text(path)))


def parse_document(text: str, name: str) -> Document:
    """Read YAML text as if it were the file `name`, or raise InputError."""
    return Document(Source(name, normalized(text)))
