"""Checking what the rulings in force leave open."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from unospec._errors import Problem
from unospec._language.checking.check_expressions import ExpressionChecker, Scope
from unospec._language.module import Clause, OpenEntry
from unospec._language.nodes import Node
from unospec._language.plan import LeftOpen, Meaning, OpenPoint
from unospec._language.problems import reporting
from unospec._language.types import FLAG


class OpenPointChecker:
    """A checker of `leaves_open`. `scopes` has the names that a prohibition on each move sees."""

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
                    points.append(OpenPoint(clause.id, entry.what, None))
                for move in self._moves(entry, problems):
                    with reporting(problems):
                        when, afterwards = (
                            formula and expressions.expect(formula, FLAG, self._scopes[move])
                            for formula in (entry.when, entry.afterwards)
                        )
                        points.append(OpenPoint(clause.id, entry.what, move, when, afterwards))
                for formula in entry.instead:
                    with reporting(problems):
                        if value := self._other_value(expressions, clause, formula):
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
        self, expressions: ExpressionChecker, clause: Clause, formula: Node
    ) -> Node | None:
        name = clause.targets[0].text
        meaning = self._meanings.get(name)
        if meaning is None or meaning.clause != clause.id:
            return None
        scope = {name.rpartition(".")[0]: meaning.subject} if meaning.subject else {}
        value = expressions.expect(formula, meaning.value.type, scope)
        if self._uses(value, name):
            raise formula.error(f"this depends on '{name}', which it is a value of")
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
