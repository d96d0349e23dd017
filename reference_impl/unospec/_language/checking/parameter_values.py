"""Working out the expressions that must be settled before play: the deck's and the table's."""

from __future__ import annotations

from typing import Any, NoReturn

from unospec._language.checking.check_expressions import ExpressionChecker, Scope
from unospec._language.checking.constants import fold
from unospec._language.composing.names import Names
from unospec._language.deck import Deck
from unospec._language.nodes import Node
from unospec._language.types import Type


class ParameterValues:
    """The values of expressions over parameters. `subject` is what they decide, for errors."""

    def __init__(self, names: Names, deck: Deck, subject: str) -> None:
        self._checker = ExpressionChecker(names, deck, self._refuse, {})
        self._limit = f"{subject} may depend on parameters only"

    def value(self, formula: Node, wanted: Type, scope: Scope) -> Any:
        value = _folded(self._checker.expect(formula, wanted, scope))
        if value.kind != "constant":
            raise formula.error(self._limit)
        return value.value

    def _refuse(self, name: str, use: Node) -> NoReturn:
        raise use.error(f"{self._limit}, and '{name}' is not one")


def _folded(node: Node) -> Node:
    return fold(node.with_args(*map(_folded, node.args)))
