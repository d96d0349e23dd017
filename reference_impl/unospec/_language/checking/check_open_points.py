"""Checking what the rulings in force leave open."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from unospec._errors import InputError, Problem
from unospec._language.checking.check_expressions import ExpressionChecker, Scope
from unospec._language.module import Clause, OpenEntry
from unospec._language.nodes import Node
from unospec._language.plan import LeftOpen, Meaning, OpenPoint
from unospec._language.types import FLAG, Type


class OpenPointChecker:
    """`scopes` has the names in sight of a prohibition on each move."""

    def __init__(
        self,
        expressions: ExpressionChecker,
        scopes: Mapping[str, Scope],
        meanings: Mapping[str, Meaning],
    ) -> None:
        self._expressions, self._names = expressions, expressions.names
        self._scopes, self._meanings = scopes, meanings

    def check(self, clauses: Iterable[Clause], problems: list[Problem]) -> LeftOpen:
        """The entries that make sense in these rules. The others become problems."""
        expressions = self._expressions.with_new_count()
        points: list[OpenPoint] = []
        values: dict[str, list[Node]] = {}
        for clause in clauses:
            for entry in clause.leaves_open or ():
                if entry.what and not entry.moves:
                    points.append(OpenPoint(clause.id, entry.what, None, None))
                for move in self._moves(entry, problems):
                    scope = self._scopes[move]
                    when = entry.when and _checked(expressions, entry.when, FLAG, scope, problems)
                    if when or not entry.when:
                        points.append(OpenPoint(clause.id, entry.what, move, when))
                for formula in entry.instead:
                    if value := self._other_value(expressions, clause, formula, problems):
                        values.setdefault(clause.id, []).append(value)
        return LeftOpen(points, values)

    def _moves(self, entry: OpenEntry, problems: list[Problem]) -> list[str]:
        named = []
        for reference in entry.moves:
            group = self._names.moves_in_group(reference.text)
            if group is None and reference.text not in self._names.moves:
                problems += self._names.misspelt_move(reference)
            named += group or [reference.text]
        return [move for move in dict.fromkeys(named) if move in self._scopes]

    def _other_value(
        self, expressions: ExpressionChecker, clause: Clause, formula: Node, problems: list[Problem]
    ) -> Node | None:
        name = clause.targets[0].text
        meaning = self._meanings.get(name)
        if meaning is None or meaning.clause != clause.id:
            return None
        scope = {name.rpartition(".")[0]: meaning.subject} if meaning.subject else {}
        value = _checked(expressions, formula, meaning.value.type, scope, problems)
        if value and self._uses(value, name):
            problems += formula.error(f"this depends on '{name}', which it is a value of").problems
            return None
        return value

    def _uses(self, value: Node, name: str) -> bool:
        """Whether a value rests on a definition, directly or through others."""
        waiting, seen = [value], set()
        while waiting:
            for node in waiting.pop().walk():
                if node.kind == "defined" and node.value not in seen:
                    seen.add(node.value)
                    waiting.append(self._meanings[node.value].value)
        return name in seen


def _checked(
    expressions: ExpressionChecker, formula: Node, of: Type, scope: Scope, problems: list[Problem]
) -> Node | None:
    try:
        return expressions.expect(formula, of, scope)
    except InputError as error:
        problems += error.problems
        return None
