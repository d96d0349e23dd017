"""Compiling expanded expressions. The position is always the variable `p`."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Any

from unospec._compiler.unit import Code, Unit
from unospec._language import types
from unospec._language.deck import trait_slot
from unospec._language.nodes import Node, variables_in
from unospec._language.rules import Rules
from unospec._semantics.position import CHANCE, CLOCKWISE, COUNTERCLOCKWISE, FUEL, SEATS, Layout

_TEMPLATES = {
    "not": "not _0",
    "empty": "not _0",
    "in": "_0 in _1",
    "if": "_1 if _0 else _2",
    "size": "len(_0)",
    "distinct": "distinct(_0)",
    "join": "joined(_0, _1)",
    "total": "bounded(sum(_0))",
    "highest": "max(_0, default=0)",
    "lowest": "min(_0, default=0)",
    "seats": f"p[{SEATS}]",
    "seat_number": "int(_0)",
    "clockwise": f"p[{CLOCKWISE}][_0]",
    "counterclockwise": f"p[{COUNTERCLOCKWISE}][_0]",
    "+": "_0 + _1",
    "-": "_0 - _1",
    "*": "bounded(_0 * _1)",
    "/": "_0 // _1",
    "mod": "_0 % _1",
    "<": "_0 < _1",
    "<=": "_0 <= _1",
    ">": "_0 > _1",
    ">=": "_0 >= _1",
}
_SEARCHES = {
    "any": "for _0 in items:\n if _1: return True\nreturn False",
    "first": "for _0 in items:\n if _1: return _0\nreturn _2",
    "each": "found = []\nfor _0 in items:\n if _1: found.append(_0)\nreturn found",
    "collect": "found = []\nfor _0 in items:\n if _1: found.append(_2)\nreturn found",
    "concatenate": "found = ()\nfor _0 in items:\n if _1: found = joined(found, _2)\nreturn found",
}
_NEVER_FAULT = ("constant", "attribute", "trait", "end", "size", "empty", "order", "is", "not")
_TERMS_PER_STEP = 16
_CARDS_PER_STEP = 50
_STEPS_PER_SCAN = 5
_WHOLE_PILE_WORK = (
    *("shuffle", "gather", "turn_over", "turn_over_everything", "move_pile", "move_cards"),
    *("reset", "show", "ask", "join", "distinct", "reversed", "remove", "subtract"),
)


class ExpressionCompiler:
    def __init__(
        self,
        rules: Rules,
        layout: Layout,
        unit: Unit,
        can: Callable[[str, bool], Callable[..., bool]],
        applied: list[str],
    ) -> None:
        self.rules, self.layout, self.unit = rules, layout, unit
        self._can, self._record = can, applied.append

    def compile(self, node: Node) -> ast.expr:
        unit, kind = self.unit, node.kind
        match kind:
            case "constant":
                return unit.value(node.value)
            case "variable":
                return unit.name(node.value)
            case "any" | "first" | "each" | "collect":
                return self._search(node)
            case "end":
                return self._end(node.args[0], node.value, node)
        args = [self.compile(each) for each in node.args]
        match kind:
            case "state":
                return unit.expression("p[_0][_1]" if args else "p[_0]", self.slot(node), *args)
            case "reversed":
                return unit.expression("_0[::-1]", self.looked_at(node.args[0], -1))
            case "and" | "or":
                return unit.junction(kind, args)
            case "is":
                return unit.expression(_equality(*node.args), *args)
            case "attribute":
                return unit.attribute(args[0], node.value)
            case "trait":
                index = list(self.rules.names.traits).index(node.value)
                return unit.attribute(args[0], trait_slot(index))
            case "list":
                return unit.tuple([*map(self.bounded, node.args, args)])
            case "order" | "arithmetic" | "ring":
                return unit.expression(_TEMPLATES[node.value], *args)
            case "can":
                line = unit.line
                function = self._can(node.value, len(args) > 1)
                unit.line = line
                return unit.call(unit.value(function), unit.name("p"), *args)
            case "mark":
                record, clause = unit.value(self._record), unit.value(node.value)
                return unit.expression("_0 and not _1(_2)", args[0], record, clause)
        return unit.expression(_TEMPLATES[kind], *args)

    def bounded(self, node: Node, compiled: ast.expr) -> ast.expr:
        """A sum is held to the limit only where it is kept: in state or in a list."""
        if node.type == types.NUMBER and any(each.kind == "arithmetic" for each in node.walk()):
            return self.unit.expression("bounded(_0)", compiled)
        return compiled

    def looked_at(self, items: Node, end: int) -> ast.expr:
        if not is_draw_pile(items):
            return self.compile(items)
        template = f"p[{CHANCE}].watching and p[{CHANCE}].look(_1) or _0"
        return self.unit.expression(template, self.compile(items), end)

    def slot(self, state: Node) -> int:
        return self.layout.slots[state.value]

    def blank(self, node: Node) -> ast.expr:
        is_card = node.type == types.CARD
        return self.unit.value(self.rules.deck.blank if is_card else types.blank(node.type))

    def charge(self, rounds: ast.expr | int, *work: Node) -> Code:
        """Count steps toward the limit, in proportion to the size of what is repeated."""
        template = f"p[{FUEL}] -= _0 * _1\nif p[{FUEL}] < 0: exhausted()"
        return self.unit.code(template, rounds, self.steps_in(*work))

    def steps_in(self, *work: Node) -> int:
        nodes = [each for part in work for each in part.walk()]
        per_pile = max(10, len(self.rules.deck.in_order) // _CARDS_PER_STEP)
        piles = sum(each.kind in _WHOLE_PILE_WORK for each in nodes)
        scans = sum(map(_scans_a_list, nodes))
        return 1 + len(nodes) // _TERMS_PER_STEP + per_pile * piles + _STEPS_PER_SCAN * scans

    def hoist(self, node: Node, before: Code) -> Node:
        """Work out once, ahead of a loop, the parts that use no variable and cannot fault."""
        if node.kind in ("constant", "variable"):
            return node
        if all(_cannot_fault(each) for each in node.walk()):
            name = self.unit.new_name()
            before += self.unit.code("_0 = _1", self.unit.name(name), self.compile(node))
            return Node("variable", (), name, node.type)
        if node.kind in _SEARCHES:
            return node
        return node.with_args(*(self.hoist(each, before) for each in node.args))

    def _end(self, items: Node, end: int, node: Node) -> ast.expr:
        unit = self.unit
        if items.kind == "if":
            test, one, other = items.args
            ends = self._end(one, end, node), self._end(other, end, node)
            return unit.expression("_1 if _0 else _2", self.compile(test), *ends)
        if items.kind in ("ring", "seats"):
            return unit.expression("_0[_1]", self.compile(items), end)
        if is_draw_pile(items):
            inputs = self.compile(items), end, self.blank(node), self.looked_at(items, end)
            return unit.expression("_0[_1] if _3 else _2", *inputs)
        cheap = items.kind in ("state", "variable") and not any(each.args for each in items.args)
        template = "_0[_1] if _0 else _2" if cheap else "end_of(_0, _1, _2)"
        return unit.expression(template, self.compile(items), end, self.blank(node))

    def _search(self, node: Node) -> ast.expr:
        """A function with a plain loop is quicker than a generator, and can count its steps."""
        item, items, *work = node.args
        unit, kind = self.unit, node.kind
        if kind == "collect" and work[1].type.kind == "list":
            kind = "concatenate"
        inner = (each for part in work for each in part.walk())
        bound = {item.value, *(each.args[0].value for each in inner if each.kind in _SEARCHES)}
        free = sorted(set().union(*map(variables_in, work)) - bound)
        body = self.charge(unit.expression("len(items)"), *work)
        parts: list[Any] = [self.bounded(it, self.compile(self.hoist(it, body))) for it in work]
        body += unit.code(_SEARCHES[kind], self.compile(item), *parts, self.blank(node))
        source = self.looked_at(items, 0) if kind == "first" else self.compile(items)
        function = unit.value(unit.function(["p", "items", *free], body))
        return unit.call(function, unit.name("p"), source, *map(unit.name, free))


def is_draw_pile(node: Node) -> bool:
    return node.kind == "state" and node.value == "draw_pile"


def _scans_a_list(node: Node) -> bool:
    if node.kind not in ("in", "is"):
        return node.kind in ("total", "highest", "lowest", "append", "rotate", "roll")
    items = node.args[1]
    short = items.kind == "list" or (items.kind == "constant" and _is_short(items.value))
    return items.type.kind == "list" and not short


def _is_short(value: object) -> bool:
    return not isinstance(value, tuple) or len(value) <= _TERMS_PER_STEP


def _cannot_fault(node: Node) -> bool:
    return node.kind in (*_NEVER_FAULT, "and", "or") or (node.kind == "state" and not node.args)


def _equality(one: Node, other: Node) -> str:
    """Cards and words are unique objects. Numbers, which ranks can be, are not."""
    if one.type.kind == "list":
        return "tuple(_0) == tuple(_1)"
    constants = (each.value for each in (one, other) if each.kind == "constant")
    unique = any(each is None or isinstance(each, str) for each in constants)
    return "_0 is _1" if unique or one.type.kind in ("card", "color", "word") else "_0 == _1"
