"""One move with everything written out, and its prohibitions sorted by when they are tested."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from unospec._compiler.checks import known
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
        never = all(holds(known(test.condition), False) for test in self.requirements)
        return self.declaration.optional and never


class ExpandedMove:
    """`on_turn` says whether the player is known to be the one to move.

    Only in `can` may the player be nothing, and so not `seated`.
    """

    def __init__(
        self,
        plan: MovePlan,
        expander: Expander,
        *,
        on_turn: bool | None = None,
        seated: bool = True,
    ) -> None:
        self.plan, self._expander = plan, expander
        self._bindings: Bindings = {}
        self._prices = expander.begin(plan)
        self.player = expander.fresh(plan.player, self._bindings, seated=seated)
        expander.known_turn = None if on_turn is None else (self.player, on_turn)
        self.choices: list[Choice] = []
        for argument in plan.arguments:
            requirements = self._tests(argument.requirements)
            variable = expander.fresh(argument.variable, self._bindings)
            choice = Choice(argument.declaration, variable, None, requirements, [])
            if choice.unused:
                self._bindings[argument.variable.value] = expander.blank(variable)
            values = argument.range and expander.expression(argument.range, self._bindings)
            self.choices.append(choice._replace(range=values))
        self.prohibitions: list[Test] = []
        """Those that need no argument."""
        self._sort_prohibitions()
        self.bot_percent = plan.bot_percent and expander.expression(
            plan.bot_percent, self._bindings
        )
        expander.known_turn = None

    @cached_property
    def memory(self) -> dict[str, Node]:
        """By state, the variable from which the steps read it as it was before the move."""
        self._expander.begin_effects(self.plan)
        return self._expander.memory

    @property
    def refusing_always(self) -> list[str]:
        return [test.clause for test in self.prohibitions if holds(test.condition, True)]

    @cached_property
    def steps(self) -> dict[str, Node]:
        expand, _ = self._expander.statements, self.memory
        return {name: expand(effects, self._bindings) for name, effects in self.plan.steps.items()}

    def _sort_prohibitions(self) -> None:
        """In the language's order. Where that need not be kept, each as early as it can be."""
        stages = [self.prohibitions, *(choice.prohibitions for choice in self.choices)]
        expanded = {test.clause: test for test in self._tests(self.plan.prohibitions)}
        if self._expander.exact:
            for chosen, stage in enumerate(stages):
                clauses = (test.clause for test in self._prices.prohibitions_after(chosen))
                tests = (expanded[clause] for clause in clauses if clause in expanded)
                stage += (self._before(self.choices[chosen:], test) for test in tests)
            return
        for test in expanded.values():
            used = variables_in(test.condition)
            needed = [choice for choice in self.choices if choice.variable.value in used]
            (needed[-1].prohibitions if needed else self.prohibitions).append(test)

    def _before(self, unchosen: list[Choice], test: Test) -> Test:
        """A settled part may mention an argument that is not chosen yet, which reads as blank."""
        names = {choice.variable.value for choice in unchosen} & variables_in(test.condition)

        def blanked(node: Node) -> Node:
            if node.kind == "variable" and node.value in names:
                return self._expander.blank(node)
            return node.with_args(*map(blanked, node.args))

        return Test(test.clause, blanked(test.condition)) if names else test

    def _tests(self, tests: list[Test]) -> list[Test]:
        expand = self._expander.expression
        expanded = (Test(clause, expand(condition, self._bindings)) for clause, condition in tests)
        return [test for test in expanded if not holds(test.condition, False)]
