"""Compiling expanded statements."""

from __future__ import annotations

import ast

from unospec._compiler.compile_expressions import ExpressionCompiler, is_draw_pile
from unospec._compiler.unit import Code
from unospec._language import types
from unospec._language.nodes import Node, holds
from unospec._semantics.position import CHANCE

_TEMPLATES = {
    "append": "_0 = joined(_0, (_1,))",
    "remove": "_0 = without(_0, _1)",
    "subtract": "_0 = without_one(_0, _1)",
    "shuffle": f"p[{CHANCE}].shuffle(_0)",
    "turn_over": "turn_over(_0)",
    "show": "show(p, _0, _1)",
    "stop": "stopped = True",
}


class EffectCompiler:
    def __init__(self, expressions: ExpressionCompiler) -> None:
        self._expressions, self._unit = expressions, expressions.unit
        self._layout, self._names = expressions.layout, expressions.rules.names

    def block(self, node: Node) -> Code:
        return [line for statement in node.args for line in self._statement(statement)]

    def _statement(self, node: Node) -> Code:
        unit, kind, compile_ = self._unit, node.kind, self._expressions.compile
        match kind:
            case "rule":
                return self._rule(node)
            case "branch":
                blocks = map(self.block, node.args[1:])
                return unit.code("if _0: _1\nelse: _2", compile_(node.args[0]), *blocks)
            case "for_each" | "repeat" | "while":
                return self._loop(node)
        return self._report(node) + self._simple(node)

    def _report(self, node: Node) -> Code:
        unit, compile_ = self._unit, self._expressions.compile
        if node.kind == "gather":
            node = Node("move_pile", (Node("state", (), "draw_pile"), *node.args))
        if not node.kind.startswith("move_") or not any(map(is_draw_pile, node.args[:2])):
            return []
        source, to, *what = map(compile_, node.args)
        if node.kind == "move_end":
            end = node.value[0]
            looked = self._expressions.looked_at(node.args[0], end)
            cards = unit.expression("(_0)[-1:]" if end else "(_0)[:1]", looked)
        elif what:
            cards = what[0] if node.args[2].type == types.CARDS else unit.tuple(what)
        else:
            cards = source
        template = f"if p[{CHANCE}].watching: p[{CHANCE}].moving(_0, _1, _2)"
        return unit.code(template, cards, source, to)

    def _simple(self, node: Node) -> Code:
        unit, kind, compile_ = self._unit, node.kind, self._expressions.compile
        args = [compile_(each) for each in node.args]
        match kind:
            case "set":
                return unit.code("_0 = _1", args[0], self._kept(node.args[1], args[1]))
            case "append":
                args[1] = self._kept(node.args[1], args[1])
            case "move_end":
                end, under = node.value
                take = unit.expression("_0.pop()" if end else "_0.pop(0)", args[0])
                return unit.code("_0.insert(0, _1)" if under else "_0.append(_1)", args[1], take)
            case "move_pile":
                return unit.code("move_pile(_0, _1, _2)", *args, node.value)
            case "move_cards":
                return self._move_cards(node, args)
            case "rotate":
                return unit.code("rotate(p[_0], _1)", self._expressions.slot(node), *args)
            case "gather":
                return unit.code("_0.gather(p, _1)", unit.value(self._layout), *args)
            case "reset":
                return unit.code("_0.reset(p)", unit.value(self._layout))
            case "turn_over_everything":
                return unit.code("_0.turn_over(p)", unit.value(self._layout))
            case "roll":
                table = unit.value(self._names.chance[node.value])
                return unit.code(f"_0 = p[{CHANCE}].roll(_1)", *args, table)
            case "ask":
                clause = unit.value(unit.clauses[unit.line])
                return unit.code("ask(p, _0, _1, _2)", *args, unit.value(node.value), clause)
        return unit.code(_TEMPLATES[kind], *args)

    def _rule(self, node: Node) -> Code:
        unit, (test, block) = self._unit, node.args
        outer = unit.line
        unit.within(node.value)
        code = self.block(block)
        if not holds(test, True):
            code = unit.code("if _0: _1", self._expressions.compile(test), code)
        unit.line = outer
        return code

    def _kept(self, value: Node, compiled: ast.expr) -> ast.expr:
        """A value as it may be stored: a list frozen, and a sum within the limit."""
        if value.type.kind == "list" and value.kind not in ("constant", "list"):
            return self._unit.expression("tuple(_0)", compiled)
        return self._expressions.bounded(value, compiled)

    def _move_cards(self, node: Node, args: list[ast.expr]) -> Code:
        source, _, cards = node.args
        topmost, under = not source.args, node.value
        if cards.type == types.CARDS:
            return self._unit.code("move_cards(_0, _1, _2, _3, _4)", *args, topmost, under)
        if topmost or under or cards.kind != "variable":
            return self._unit.code("move_cards(_0, _1, (_2,), _3, _4)", *args, topmost, under)
        return self._unit.code("_0.remove(_2)\n_1.append(_2)", *args)

    def _loop(self, node: Node) -> Code:
        unit, expressions = self._unit, self._expressions
        *item, head, block = node.args
        source, body = expressions.compile(head), self.block(block)
        if node.kind == "while":
            return unit.code(
                "while _0:\n _1\n _2", source, expressions.charge(1, head, block), body
            )
        items = unit.name(unit.new_name())
        variable = expressions.compile(item[0]) if item else unit.name("unused")
        frozen = unit.expression("tuple(_0)" if item else "range(_0)", source)
        charge = expressions.charge(unit.expression("len(_0)", items), block)
        return unit.code("_0 = _1\n_2\nfor _3 in _0: _4", items, frozen, charge, variable, body)
