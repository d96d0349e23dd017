"""A ruleset compiled to Python functions, each on first use."""

from __future__ import annotations

from collections.abc import Callable
from traceback import walk_tb

from unospec._compiler.compile_expressions import ExpressionCompiler
from unospec._compiler.compile_moves import Function, MoveCompiler
from unospec._compiler.expanded_move import ExpandedMove
from unospec._compiler.expansion import Expander
from unospec._compiler.unit import FILE_NAME, Unit
from unospec._language.rules import Rules
from unospec._semantics.errors import RuleFault
from unospec._semantics.interpreter import Interpreter
from unospec._semantics.position import Position
from unospec._semantics.runtime import Fault

FAULTS = (Fault, IndexError, ValueError, TypeError, ZeroDivisionError)
"""What compiled rules raise when a rule is at fault. They check nothing ahead, to be quick."""
_CAUSES: dict[type, str] = {
    IndexError: "took a card from an empty pile",
    ValueError: "moved a card from a pile that does not hold it",
    TypeError: "used a seat that is nothing",
    ZeroDivisionError: "divided by zero",
}


class Program(Interpreter):
    """Traced, it is a second compilation that lists in `applied` each clause as it applies."""

    def __init__(self, rules: Rules, *, traced: bool) -> None:
        super().__init__(rules)
        self.traced = traced
        self._unit = Unit()
        self._expressions = ExpressionCompiler(
            rules, self.layout, self._unit, self._can, self.applied
        )
        self._functions: dict[tuple[object, ...], Function] = {}
        self._expanded: dict[tuple[str, bool | None], ExpandedMove] = {}

    @classmethod
    def of(cls, rules: Rules, *, traced: bool = False) -> Program:
        if traced not in rules.derived:
            rules.derived[traced] = cls(rules, traced=traced)
        program: Program = rules.derived[traced]
        return program

    def judge(self, move: str) -> Function:
        return self._function(MoveCompiler.judge, move)

    def options(self, move: str) -> Function:
        return self._function(MoveCompiler.options, move)

    def make(self, move: str) -> Function:
        return self._function(MoveCompiler.make, move, self._steps_from)

    def pick(self, move: str, *, on_turn: bool | None) -> Function | None:
        """None where the move is never legal for a seat that is, or is not, the one to move."""
        if self._expand(move, on_turn).refusing_always:
            return None
        return self._function(MoveCompiler.pick, move, on_turn=on_turn)

    def dealt(self, players: int, seed: int) -> Position:
        """Dealt by the last seat, without asking whether that is legal."""
        position = self.shuffled(players, seed, players - 1)
        try:
            self.make("deal")(position, players - 1)
        except FAULTS as error:
            raise self.fault(error) from None
        return position

    def fault(self, error: Exception) -> Exception:
        frames = walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
        if not lines or (type(error) not in _CAUSES and not isinstance(error, Fault)):
            return error
        clause = self.rules.clause_set.declared[self._unit.clauses[lines[-1]]]
        return RuleFault(clause.id, _CAUSES.get(type(error), str(error)), clause.place)

    def _can(self, move: str, first_given: bool) -> Function:
        return self._function(MoveCompiler.can, move, first_given)

    def _steps_from(self, move: str, step: str) -> Function:
        return self._function(MoveCompiler.steps_from, move, step)

    def _expand(self, move: str, on_turn: bool | None) -> ExpandedMove:
        if (move, on_turn) not in self._expanded:
            plan = self.rules.plan
            expander = Expander(plan, self.rules.deck, traced=self.traced)
            self._expanded[move, on_turn] = ExpandedMove(plan.moves[move], expander, on_turn)
        return self._expanded[move, on_turn]

    def _function(
        self, build: Callable[..., Function], move: str, *args: object, on_turn: bool | None = None
    ) -> Function:
        key = (build, move, args, on_turn)
        if (function := self._functions.get(key)) is None:
            compiler = MoveCompiler(self._expand(move, on_turn), self._expressions)
            function = self._functions[key] = build(compiler, *args)
        return function
