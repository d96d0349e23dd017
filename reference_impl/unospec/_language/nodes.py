"""The tree of a condition or effect, as parsed and again as checked."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from unospec._errors import InputError, Place, Problem
from unospec._files.document import Document, Step
from unospec._language.types import FLAG, NOTHING, Type


class Spot(NamedTuple):
    """Where something was written. Its line and column are worked out only for a message."""

    document: Document
    path: tuple[Step, ...]
    within: tuple[int, int] | None = None
    key: bool = False

    @property
    def place(self) -> Place:
        if self.within:
            return self.document.place_within(self.path, *self.within)
        return self.document.place(*self.path, key=self.key)

    def problem(self, message: str, hint: str = "", *related: Problem) -> Problem:
        return Problem(message, self.place, hint, related)

    def error(self, message: str, hint: str = "", *related: Problem) -> InputError:
        return InputError(self.problem(message, hint, *related))


class Node(NamedTuple):
    """One form of the language.

    As parsed, `kind` is a rule or alias in grammar/rules.lark, `args` are its parts in the order
    written, and a leaf (`name`, `number`) or operator (`order`, `arithmetic`, `field`) keeps its
    word in `value`. Checking resolves the names and fills in `type`.
    """

    kind: str
    args: tuple[Node, ...] = ()
    value: Any = None
    type: Type = NOTHING
    spot: Spot | None = None

    def walk(self) -> Iterator[Node]:
        """Every node, parents first. One that is shared comes once."""
        waiting, seen = [self], set()
        while waiting:
            node = waiting.pop()
            if id(node) not in seen:
                seen.add(id(node))
                yield node
                waiting.extend(reversed(node.args))

    def with_args(self, *args: Node) -> Node:
        return Node(self.kind, args, self.value, self.type, self.spot)

    def error(self, message: str, hint: str = "") -> InputError:
        return InputError(Problem(message, self.spot.place if self.spot else None, hint))


def constant(value: object, of: Type) -> Node:
    return Node("constant", (), value, of)


def flag(kind: str, *args: Node) -> Node:
    return Node(kind, args, None, FLAG)


def holds(node: Node, truth: bool) -> bool:
    """Whether a condition is known to come out this way without playing."""
    return node.kind == "constant" and node.value is truth


def variables_in(node: Node) -> set[str]:
    return {part.value for part in node.walk() if part.kind == "variable"}


TRUE = constant(True, FLAG)
FALSE = constant(False, FLAG)
