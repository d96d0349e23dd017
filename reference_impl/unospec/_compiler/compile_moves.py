"""Compiling the functions of one move: to judge it, list it, pick it at random, and make it."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from typing import Any

from unospec import _limits
from unospec._compiler.compile_effects import EffectCompiler
from unospec._compiler.compile_expressions import ExpressionCompiler
from unospec._compiler.expanded_move import Choice, ExpandedMove
from unospec._compiler.unit import Code
from unospec._language.nodes import Node, variables_in
from unospec._language.plan import Test
from unospec._semantics.position import ASKED, FUEL, PENDING, SHOWN
from unospec._semantics.runtime import Refusal

Function = Callable[..., Any]
_REFUEL = f"p[{FUEL}] = {_limits.STEPS_PER_MOVE}"
_UNCOUNTED_STEPS = 100
"""Trying a value is counted only if it is more work than this, so that usual rules stay quick."""
_UNCOUNTED_FLAGS = 4
_BOT_FLAGS = {"always": "[False, True]", "never": "[True, False]"}


class MoveCompiler:
    """Each function takes the position and the player first."""

    def __init__(self, move: ExpandedMove, expressions: ExpressionCompiler) -> None:
        self._move, self._declaration = move, move.plan.declaration
        self._expressions, self._unit = expressions, expressions.unit
        self._player: str = move.player.value
        self._arguments: list[str] = [each.variable.value for each in move.choices]
        self._unit.within(self._declaration.clause)

    def judge(self) -> Function:
        """Given the arguments, None for a missing one: a Refusal, or those that count."""
        unit, own = self._unit, self._unit.value(self._declaration.clause)
        body = unit.code(_REFUEL) + self._gate(unit.code("return waiting(p, _0)", own))
        body += self._refusals(self._move.prohibitions)
        for choice in self._move.choices:
            body += self._judge_argument(choice) + self._refusals(choice.prohibitions)
        body += unit.code("return _0", self._argument_tuple())
        return unit.function(["p", self._player, *self._arguments], body)

    def options(self) -> Function:
        """Every legal tuple of arguments."""
        unit = self._unit
        add = unit.code("found.append(_0)", self._argument_tuple())
        body = unit.code(f"{_REFUEL}\nfound = []") + self._guards(unit.code("return found"))
        body += self._each_way(self._move.choices, add) + unit.code("return found")
        return unit.function(["p", self._player], body)

    def can(self, first_given: bool) -> Function:
        """Whether there is any legal way to make the move."""
        unit, choices = self._unit, list(self._move.choices)
        no = unit.code("return False")
        tests = (*self._move.prohibitions, *(t for each in choices for t in each.prohibitions))
        body = self._expressions.charge(1, *(test.condition for test in tests)) + self._guards(no)
        if first_given:
            first = choices.pop(0)
            body += unit.code("if not _0: _1", self._in_range(first), no)
            body += self._unless_prohibited(first.prohibitions, no)
        choices = [each for each in choices if each.range or self._matters(each)]
        body += self._each_way(choices, unit.code("return True")) + no
        return unit.function(["p", self._player, *self._arguments[:first_given]], body)

    def pick(self) -> Function:
        """Given `random` and `then`: choose one argument at a time, and call `then` with them.

        Says whether there was a legal way.
        """
        unit = self._unit
        no = unit.code("return False")
        body = self._guards(no)
        if percent := self._move.bot_percent:
            body += unit.code("if random() * 100 >= _0: _1", self._expressions.compile(percent), no)
        inputs = map(unit.name, ("p", self._player, *self._arguments))
        inner = unit.code("_0\nreturn True", unit.call(unit.name("then"), *inputs))
        for index in reversed(range(len(self._move.choices))):
            inner = self._pick_argument(index, inner)
        return unit.function(
            ["p", self._player, "random", "then"], unit.code(_REFUEL) + body + inner + no
        )

    def make(self, steps_from: Callable[[str, str], Function]) -> Function:
        """Given legal arguments, run the move."""
        unit = self._unit
        body = unit.code(f"{_REFUEL}\np[{SHOWN}] = ()")
        if self._declaration.group != "asked":
            return self._steps(body, self._declaration.steps[0])
        steps = unit.value(steps_from(self._declaration.name, self._declaration.steps[0]))
        unit.within(self._declaration.clause)
        inputs = ["p", self._player, *self._arguments]
        run = unit.call(steps, *map(unit.name, inputs))
        template = f"p[{PENDING}] = p[{PENDING}][:-1]\n_0\nresume(p, _1)"
        return unit.function(inputs, body + unit.code(template, run, unit.value(steps_from)))

    def steps_from(self, step: str) -> Function:
        """Run the move from one of its steps on."""
        return self._steps([], step)

    def _steps(self, body: Code, first: str) -> Function:
        unit, effects, steps = self._unit, EffectCompiler(self._expressions), self._move.steps
        names = list(steps)[list(steps).index(first) :]
        inputs = [self._player, *self._arguments]
        for name, following in zip(names, [*names[1:], None], strict=True):
            kinds = {each.kind for each in steps[name].walk()}
            code = effects.block(steps[name])
            if "stop" in kinds:
                lapse = f"if stopped:\n p[{PENDING}] = p[{ASKED}] = ()\n return"
                code = unit.code("stopped = False") + code + unit.code(lapse)
            if "ask" in kinds:
                where = unit.value(self._declaration.name), unit.value(following)
                wait = f"if p[{ASKED}]: return pause(p, _0, _1, _2)"
                code += unit.code(wait, *where, unit.tuple([*map(unit.name, inputs)]))
            body = body + code
        return unit.function(["p", *inputs], body)

    def _matters(self, choice: Choice) -> bool:
        """Whether an argument has any bearing on what is legal."""
        return any(choice.variable.value in variables_in(node) for node in self._about_arguments())

    def _about_arguments(self) -> list[Node]:
        tests = [t for each in self._move.choices for t in (*each.prohibitions, *each.requirements)]
        ranges = [each.range for each in self._move.choices if each.range]
        return [*(test.condition for test in tests), *ranges]

    def _argument_tuple(self) -> ast.expr:
        return self._unit.tuple([*map(self._unit.name, self._arguments)])

    def _gate(self, leave: Code) -> Code:
        """An open question bars all but its answers and the moves that can be made at any time."""
        unit, declaration = self._unit, self._declaration
        if declaration.group == "asked":
            inputs = unit.name(self._player), unit.value(declaration.name)
            return unit.code("if not answers(p, _0, _1): _2", *inputs, leave)
        return [] if declaration.anytime else unit.code(f"if p[{PENDING}]: _0", leave)

    def _guards(self, leave: Code) -> Code:
        return self._gate(leave) + self._unless_prohibited(self._move.prohibitions, leave)

    def _test(self, test: Test) -> ast.expr:
        self._unit.within(test.clause)
        condition = self._expressions.compile(test.condition)
        self._unit.within(self._declaration.clause)
        return condition

    def _unless_prohibited(self, tests: Sequence[Test], leave: Code) -> Code:
        return [line for t in tests for line in self._unit.code("if _0: _1", self._test(t), leave)]

    def _refusals(self, tests: Sequence[Test]) -> Code:
        return [
            line
            for test in tests
            for line in self._unless_prohibited([test], self._refuse(test.clause))
        ]

    def _refuse(self, clause: str, argument: str = "") -> Code:
        return self._unit.code("return _0", self._unit.value(Refusal(clause, argument)))

    def _in_range(self, choice: Choice) -> ast.expr:
        unit, size = self._unit, choice.declaration.size
        if choice.range is None:
            return unit.value(True)
        variable, values = unit.name(choice.variable.value), self._expressions.compile(choice.range)
        if size:
            return unit.expression("is_selection(_0, _1, _2)", variable, values, size)
        return unit.expression("_0 in _1", variable, values)

    def _judge_argument(self, choice: Choice) -> Code:
        unit, declaration = self._unit, choice.declaration
        if choice.range is None:
            return []
        variable = unit.name(choice.variable.value)

        def given(clause: str) -> Code:
            refuse = self._refuse(clause, declaration.name)
            code = unit.code(
                "if _0 is None or not _1: _2", variable, self._in_range(choice), refuse
            )
            return code + (
                unit.code("_0 = in_deck_order(_0)", variable) if declaration.size else []
            )

        if not declaration.optional:
            return given(self._declaration.clause)
        code: Code = []  # A loop of one pass, since a long chain of `else` is too deep to compile.
        for test in choice.requirements:
            code += unit.code("if _0:\n _1\n break", self._test(test), given(test.clause))
        blank = unit.code("_0 = _1", variable, self._expressions.blank(choice.variable))
        return unit.code("while True:\n _0\n break", code + blank)

    def _values(self, choice: Choice, *, once_each: bool) -> ast.expr:
        """What an argument can be now: only its blank, if it is optional and not required."""
        unit, size = self._unit, choice.declaration.size
        if choice.range is None:
            return unit.expression("(False, True)")
        values = self._expressions.compile(choice.range)
        if size:
            values = unit.expression("selections(p, _0, _1)", values, size)
        else:
            if choice.variable.type.kind not in ("number", "flag") and self._may_hold_nothing(
                choice.range
            ):
                nothing = self._expressions.blank(choice.variable)  # No move can name it.
                values = unit.expression("without(_0, _1)", values, nothing)
            if once_each:
                values = unit.expression("distinct(_0)", values)
        if not choice.declaration.optional:
            return values
        blank = self._expressions.blank(choice.variable)
        return unit.expression("_0 if _1 else (_2,)", values, self._required(choice), blank)

    def _may_hold_nothing(self, items: Node) -> bool:
        match items.kind:
            case "each":
                return self._may_hold_nothing(items.args[1])
            case "if":
                return any(map(self._may_hold_nothing, items.args[1:]))
            case "state":
                return not self._expressions.layout.variables[items.value].is_pile
            case "constant":
                return None in items.value or self._expressions.rules.deck.blank in items.value
        return items.kind not in ("seats", "ring")

    def _required(self, choice: Choice) -> ast.expr:
        tests = [self._test(each) for each in choice.requirements]
        return self._unit.junction("or", tests or [self._unit.value(False)])

    def _loop(self, choice: Choice, values: ast.expr, inner: Code) -> Code:
        """Run `inner` for each value that no prohibition stands against."""
        unit, before = self._unit, list[ast.stmt]()
        tests = [Test(c, self._expressions.hoist(test, before)) for c, test in choice.prohibitions]
        body = self._unless_prohibited(tests, unit.code("continue")) + inner
        if self._expressions.steps_in(*self._about_arguments()) > _UNCOUNTED_STEPS:
            body = self._expressions.charge(1, *self._about_arguments()) + body
        return before + unit.code(
            "for _0 in _1: _2", unit.name(choice.variable.value), values, body
        )

    def _each_way(self, choices: Sequence[Choice], inner: Code) -> Code:
        for choice in reversed(choices):
            many = choice.range or len(choices) > _UNCOUNTED_FLAGS
            if many and not choice.unused and choice is not choices[0]:
                inner = self._unit.code("spend(p, 1)") + inner
            inner = self._loop(choice, self._values(choice, once_each=True), inner)
        return inner

    def _pick_argument(self, index: int, inner: Code) -> Code:
        """Try the legal values in random order until `inner` returns."""
        unit, choice = self._unit, self._move.choices[index]
        variable, habit = unit.name(choice.variable.value), choice.declaration.bots
        blank = self._expressions.blank(choice.variable)
        if (choice.unused or habit) and not self._matters(choice):
            value = blank if choice.unused else habit == "always"
            return unit.code("_0 = _1\n_2", variable, value, inner)
        later = self._move.choices[index:]
        if choice is self._last_with_range() and not any(each.prohibitions for each in later):
            return self._pick_once(choice, inner)
        left = unit.name(unit.new_name())
        values = self._values(choice, once_each=False)
        if habit:
            values = unit.expression(_BOT_FLAGS[habit])
        keep = self._loop(choice, values, unit.code("_0.append(_1)", left, variable))
        take = "_0.pop()" if habit else "_0.pop(int(random() * len(_0)))"
        retry = unit.code("spend(p, 1)") if index else []
        template = "_0 = []\n_1\nwhile _0:\n _2 = _3\n _4\n _5"
        return unit.code(template, left, keep, variable, unit.expression(take, left), inner, retry)

    def _last_with_range(self) -> Choice | None:
        ranged = [each for each in self._move.choices if each.range and not each.unused]
        return ranged[-1] if ranged else None

    def _pick_once(self, choice: Choice, inner: Code) -> Code:
        """With nothing later that could fail, the first value tried is the one taken."""
        unit = self._unit
        left, variable = unit.name(unit.new_name()), unit.name(choice.variable.value)
        template = "_0 = _1\nif _0:\n _2 = _0[int(random() * len(_0))]\n _3"
        return unit.code(template, left, self._values(choice, once_each=False), variable, inner)
