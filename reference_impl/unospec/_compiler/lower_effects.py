"""Lowering expanded statements."""

from __future__ import annotations

from unospec._compiler.lower_expressions import ExpressionLowering, is_draw_pile
from unospec._compiler.lowered import (
    POSITION,
    WATCHED,
    Code,
    assign,
    block,
    charge,
    data,
    evaluate,
    fault,
    for_each,
    library,
    number,
    record,
    size,
    slot,
    unless,
    when,
)
from unospec._language import types
from unospec._language.nodes import TRUE, Node, flag
from unospec._semantics.runtime import CARD_NOT_THERE, EMPTY_PILE

STOPPED = Node("variable", (), "stopped", types.FLAG)
_DRAW_PILE = Node("state", (), "draw_pile", types.CARDS)


class EffectLowering:
    def __init__(self, expressions: ExpressionLowering) -> None:
        self._expressions, self._lower = expressions, expressions.lower

    def block(self, node: Node) -> Code:
        return [lowered for statement in node.args for lowered in self._statement(statement)]

    def _statement(self, node: Node) -> Code:
        match node.kind:
            case "rule":
                with self._expressions.within(node.value):
                    return when(self._lower(node.args[0]), self.block(node.args[1]))
            case "branch":
                return when(self._lower(node.args[0]), *map(self.block, node.args[1:]))
            case "for_each" | "repeat" | "while":
                return self._loop(node)
            case "move_end" | "move_pile" | "move_cards" | "gather":
                return self._move(node)
        return [self._simple(node, *map(self._lower, node.args))]

    def _simple(self, node: Node, *args: Node) -> Node:
        expressions = self._expressions
        clause, layout = data(expressions.clause), data(expressions.layout)
        match node.kind:
            case "set":
                return assign(args[0], _frozen(args[1]))
            case "append":
                longer = library("joined", args[0], record(args[1]), clause, of=args[0].type)
                return assign(args[0], longer)
            case "remove" | "subtract":
                name = "without" if node.kind == "remove" else "without_one"
                return assign(args[0], library(name, *args, of=args[0].type))
            case "roll":
                table = data(expressions.rules.names.chance[node.value])
                return assign(args[0], library("roll", POSITION, table, of=args[0].type))
            case "stop":
                return assign(STOPPED, TRUE)
            case "evaluate":
                return evaluate(*args)
            case "shuffle":
                inputs = [POSITION, *args]
            case "turn_over":
                inputs = [*args]
            case "rotate":
                inputs = [slot(expressions.layout.slots[node.value]), *args, clause]
            case "show":
                inputs = [POSITION, *args, clause]
            case "ask":
                inputs = [POSITION, *args, data(node.value), clause]
            case "reset" | "turn_over_everything":
                inputs = [layout, POSITION]
        return evaluate(library(node.kind, *inputs))

    def _move(self, node: Node) -> Code:
        operands = (_DRAW_PILE, *node.args) if node.kind == "gather" else node.args
        code: Code = []
        source, to, *what = (self._once(operand, code) for operand in operands)
        clause, watched = self._expressions.clause, []
        cards = source
        if node.kind == "move_end":
            end, under = node.value
            code += when(flag("empty", source), [fault(EMPTY_PILE, clause)])
            if is_draw_pile(operands[0]):
                watched.append(evaluate(library("look", POSITION, source, number(end))))
            cards = record(Node("item", (source, number(end)), None, types.CARD))
            taken = Node("take", (source, number(end)), None, types.CARD)
            moving = [Node("put", (to, taken), under)]
        elif node.kind == "move_cards":
            cards = what[0] if operands[2].type == types.CARDS else record(*what)
            moving = self._move_cards(node, source, to, cards)
        elif node.kind == "move_pile":
            moving = [evaluate(library("move_pile", source, to, data(node.value)))]
        else:
            moving = [evaluate(library("gather", data(self._expressions.layout), POSITION, to))]
        if any(map(is_draw_pile, operands[:2])):
            watched.append(evaluate(library("report", POSITION, cards, source, to)))
            code += when(WATCHED, watched)
        return code + moving

    def _move_cards(self, node: Node, source: Node, to: Node, cards: Node) -> Code:
        topmost, under, clause = not node.args[0].args, node.value, self._expressions.clause
        if topmost or node.args[2].type == types.CARDS:
            options = map(data, (topmost, under, clause))
            return [evaluate(library("move_cards", source, to, cards, *options))]
        [card] = cards.args
        check = unless(flag("in", card, source), [fault(CARD_NOT_THERE, clause)])
        return [*check, Node("remove", (source, card)), Node("put", (to, card), under)]

    def _once(self, node: Node, code: Code) -> Node:
        """What can be used again for an operand, which `code` evaluates if need be."""
        lowered = self._lower(node)
        if not lowered.args and lowered.kind != "call":
            return lowered
        code.append(assign(variable := self._expressions.temporary(node.type), lowered))
        return variable

    def _loop(self, node: Node) -> Code:
        *item, head, statements = node.args
        price, clause, body = node.value, self._expressions.clause, self.block(statements)
        if node.kind == "while":
            return [Node("while", (self._lower(head), block(charge(price, clause) + body)))]
        held = self._expressions.temporary(head.type)
        code = [assign(held, _frozen(self._lower(head)))]
        if item:
            return [*code, *charge(price, clause, size(held)), for_each(item[0], held, body)]
        later_rounds = Node("arithmetic", (held, number(1)), "-", types.NUMBER)
        several = Node("order", (held, number(1)), ">", types.FLAG)
        code += when(several, charge(price, clause, later_rounds))
        return [*code, Node("repeat", (held, block(body)))]


def _frozen(value: Node) -> Node:
    """A value as it may be kept: a list must not change with the pile that it was read from."""
    if value.type.kind == "list" and value.kind not in ("constant", "list"):
        return Node("copy", (value,), None, value.type)
    return value
