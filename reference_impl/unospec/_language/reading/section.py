"""A cursor into a rule file that parses what it finds and collects every problem."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from unospec._errors import InputError, Problem
from unospec._files.document import Document, Step
from unospec._language.module import Reference
from unospec._language.nodes import Node, Spot
from unospec._language.problems import GiveUp
from unospec._language.reading.parser import parse_effect, parse_formula
from unospec._limits import FORMAL_CHARACTERS

UNREADABLE = "unreadable"
"""The kind of a node that stands in for text that could not be parsed."""


def lowered(value: Any) -> Any:
    """The value in lower case, since colors, ranks and cards may be written in any case."""
    return value.lower() if isinstance(value, str) else value


class Section:
    """One mapping of a file that has passed its schema."""

    def __init__(
        self, document: Document, problems: list[Problem], file: Section | None = None, *path: Step
    ) -> None:
        self.document, self.problems, self.path = document, problems, path
        self.data: dict[str, Any] = document.data
        self._file, self._parsed = file or self, 0

    @property
    def spot(self) -> Spot:
        return Spot(self.document, self.path, key=True)

    def at(self, *steps: Step) -> Spot:
        return Spot(self.document, (*self.path, *steps))

    def complain(self, key: str | None, message: str, hint: str = "") -> None:
        self.problems.append((self.at(key) if key else self.spot).problem(message, hint))

    def text(self, key: str = "text") -> str:
        return " ".join(self.data.get(key, "").split())

    def child(self, key: str) -> Section:
        return self._part(self.data.get(key, {}), key)

    def named(self, key: str) -> Iterator[tuple[str, Section]]:
        parent = self.child(key)
        return ((name, parent.child(name)) for name in parent.data)

    def listed(self, key: str) -> Iterator[Section]:
        for index, item in enumerate(self.data.get(key, ())):
            yield self._part(item, key, index)

    def references(self, key: str) -> tuple[Reference, ...]:
        value = self.data.get(key, [])
        if isinstance(value, str):
            return (Reference(value.strip().lower(), self.at(key)),)
        return tuple(
            Reference(name.strip().lower(), self.at(key, index)) for index, name in enumerate(value)
        )

    def formula(self, key: str) -> Node | None:
        return self._formula(self.data[key], self.at(key)) if key in self.data else None

    def formulas(self, key: str) -> tuple[Node, ...]:
        """One expression, or each of a list of them."""
        formula = self._formula(self.data[key], self.at(key))
        return formula.args if isinstance(self.data[key], list) else (formula,)

    def effect(self, key: str) -> Node:
        try:
            return parse_effect(self._counted(self.data[key], self.at(key)), self.at(key))
        except InputError as error:
            self.problems += error.problems
            return Node("block", (Node(UNREADABLE),))

    def _part(self, data: Any, *steps: Step) -> Section:
        part = Section(self.document, self.problems, self._file, *self.path, *steps)
        part.data = data
        return part

    def _counted(self, text: str, spot: Spot) -> str:
        self._file._parsed += len(text)
        if self._file._parsed > FORMAL_CHARACTERS:
            limit = f"the limit of {FORMAL_CHARACTERS:,} characters"
            raise GiveUp(spot.problem(f"the file's expressions and effects are over {limit}"))
        return text

    def _formula(self, value: object, spot: Spot) -> Node:
        if isinstance(value, bool):
            return Node("true" if value else "false", spot=spot)
        if isinstance(value, int):
            return Node("number", value=value, spot=spot)
        if isinstance(value, list):
            # YAML reads an unquoted [a, b] before Lark can.
            spots = (Spot(self.document, (*spot.path, index)) for index in range(len(value)))
            return Node("list", tuple(map(self._formula, value, spots)), spot=spot)
        try:
            if not isinstance(value, str):
                raise spot.error("this is not an expression", "put the whole list in quotes")
            return parse_formula(self._counted(value, spot), spot)
        except InputError as error:
            self.problems += error.problems
            return Node(UNREADABLE)
