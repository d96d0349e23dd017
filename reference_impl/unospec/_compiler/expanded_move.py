"""One move with everything written out, and its prohibitions sorted by when they can be tested."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from unospec._compiler.expansion import Bindings, Expander
from unospec._language.module import Argument
from unospec._language.nodes import Node, holds, variables_in
from unospec._language.plan import MovePlan, Test


class Choice(NamedTuple):
    """An argument, with the prohibitions that need it and none after it."""

    declaration: Argument
    variable: Node
    range: Node | None
    requirements: list[Test]
    prohibitions: list[Test]

    @property
    def unused(self) -> bool:
        return self.declaration.optional and not self.requirements


class ExpandedMove:
    """`on_turn` says whether the player is known to be the one to move."""

    def __init__(self, plan: MovePlan, expander: Expander, on_turn: bool | None = None) -> None:
        self.plan, self._expander = plan, expander
        self._bindings: Bindings = {}
        self.player = expander.fresh(plan.player, self._bindings)
        expander.known_turn = None if on_turn is None else (self.player, on_turn)
        self.choices: list[Choice] = []
        for argument in plan.arguments:
            requirements = self._tests(argument.requirements)
            values = argument.range and expander.expression(argument.range, self._bindings)
            variable = expander.fresh(argument.variable, self._bindings)
            self.choices.append(Choice(argument.declaration, variable, values, requirements, []))
            if self.choices[-1].unused:
                self._bindings[argument.variable.value] = expander.blank(variable)
        self.prohibitions: list[Test] = []
        """Those that need no argument."""
        for test in self._tests(plan.prohibitions):
            used = variables_in(test.condition)
            needed = [each for each in self.choices if each.variable.value in used]
            (needed[-1].prohibitions if needed else self.prohibitions).append(test)
        self.bot_percent = plan.bot_percent and expander.expression(
            plan.bot_percent, self._bindings
        )
        expander.known_turn = None

    @property
    def refusing_always(self) -> list[str]:
        return [test.clause for test in self.prohibitions if holds(test.condition, True)]

    @cached_property
    def steps(self) -> dict[str, Node]:
        expand = self._expander.statements
        return {name: expand(effects, self._bindings) for name, effects in self.plan.steps.items()}

    def _tests(self, tests: list[Test]) -> list[Test]:
        expand = self._expander.expression
        expanded = (Test(clause, expand(condition, self._bindings)) for clause, condition in tests)
        return [test for test in expanded if not holds(test.condition, False)]
