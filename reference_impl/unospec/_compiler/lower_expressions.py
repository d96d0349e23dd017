"""Lowering expanded expressions. A search becomes a procedure with a loop in it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from unospec._compiler.lowered import (
    POSITION,
    WATCHED,
    Code,
    Procedure,
    assign,
    block,
    call,
    charge,
    data,
    for_each,
    give,
    library,
    number,
    size,
    slot,
    when,
)
from unospec._language.deck import trait_slot
from unospec._language.module import Clause
from unospec._language.nodes import FALSE, TRUE, Node, constant
from unospec._language.rules import Rules
from unospec._language.types import Type
from unospec._semantics.folding import blank_of
from unospec._semantics.position import CLOCKWISE, COUNTERCLOCKWISE, SEATS, Layout
from unospec._semantics.steps import SEARCHES

_STEADY = frozenset(
    ("constant", "attribute", "trait", "end", "size", "empty", "order", "is", "not", "and", "or")
)
"""With shared state, the forms that can be worked out ahead of a loop."""


class ExpressionLowering:
    """`can` gives the procedure for a move, whether its seat is certain, and a first argument."""

    clause: Clause
    """The one that answers for a fault in what is being lowered."""

    def __init__(
        self, rules: Rules, layout: Layout, can: Callable[[str, bool, bool], Procedure]
    ) -> None:
        self.rules, self.layout, self._can = rules, layout, can
        self._serial = count()

    @contextmanager
    def within(self, clause: str) -> Iterator[None]:
        outer = getattr(self, "clause", None)
        self.clause = self.rules.clause_set.declared[clause]
        yield
        self.clause = outer or self.clause

    def temporary(self, of: Type) -> Node:
        return Node("variable", (), f"t{next(self._serial)}", of)

    def blank(self, like: Node) -> Node:
        return constant(blank_of(like, self.rules.deck), like.type)

    def lower(self, node: Node) -> Node:
        kind, of = node.kind, node.type
        match kind:
            case "constant" | "variable":
                return node
            case "settled" | "seat_number":
                return self.lower(node.args[0])
            case "any" | "first" | "each" | "collect":
                return self._search(node)
            case "end":
                return self._end(node.args[0], node)
            case "reversed":
                return node.with_args(self._looked_at(node.args[0], -1))
        args = tuple(map(self.lower, node.args))
        match kind:
            case "state":
                held = slot(self.layout.slots[node.value], of)
                return Node("item", (held, *args), None, of) if args else held
            case "seats":
                return slot(SEATS, of)
            case "ring":
                rings = slot(CLOCKWISE if node.value == "clockwise" else COUNTERCLOCKWISE)
                return Node("item", (rings, *args), None, of)
            case "attribute":
                return Node("field", args, node.value, of)
            case "trait":
                index = list(self.rules.names.traits).index(node.value)
                return Node("field", args, trait_slot(index), of)
            case "distinct" | "less":
                return library(kind, *args, of=of)
            case "nth":
                return library(kind, *args, self.blank(node), of=of)
            case "join":
                return library("joined", *args, data(self.clause), of=of)
            case "seated" | "nonzero" | "bounded":
                return Node(kind, args, self.clause, of)
            case "can":
                move, seated = node.value
                return call(self._can(move, seated, len(args) > 1), *args, of=of)
        return Node(kind, args, node.value, of)

    def hoist(self, node: Node, before: Code) -> Node:
        """Work out once, ahead of a loop, the parts that use no variable and cannot fault."""
        if node.kind in ("constant", "variable"):
            return node
        if all(map(_is_steady, node.walk())):
            variable = self.temporary(node.type)
            before.append(assign(variable, self.lower(node)))
            return variable
        if node.kind in SEARCHES:
            return node
        return node.with_args(*(self.hoist(part, before) for part in node.args))

    def _looked_at(self, items: Node, end: int) -> Node:
        """A list that is about to be read from one end."""
        if items.kind == "if":
            arms = (self._looked_at(arm, end) for arm in items.args[1:])
            return items.with_args(self.lower(items.args[0]), *arms)
        pile = self.lower(items)
        if not is_draw_pile(items):
            return pile
        looked = library("look", POSITION, pile, number(end), of=pile.type)
        return Node("if", (WATCHED, looked, pile), None, pile.type)

    def _end(self, items: Node, end: Node) -> Node:
        if items.kind == "if":
            arms = (self._end(arm, end) for arm in items.args[1:])
            return Node("if", (self.lower(items.args[0]), *arms), None, end.type)
        if items.kind in ("ring", "seats"):
            return Node("item", (self.lower(items), number(end.value)), None, end.type)
        return Node(
            "end", (self._looked_at(items, end.value), self.blank(end)), end.value, end.type
        )

    def _search(self, node: Node) -> Node:
        item, source, *work = node.args
        items, found = self.temporary(source.type), self.temporary(node.type)
        body = charge(node.value, self.clause, size(items))
        condition, *formula = (self.lower(self.hoist(part, body)) for part in work)
        if node.kind == "any":
            match, result = give(TRUE), FALSE
        elif node.kind == "first":
            match, result = give(item), self.blank(node)
        elif formula and work[1].type.kind == "list":
            body.append(assign(found, self.blank(node)))
            longer = library("joined", found, *formula, data(self.clause), of=node.type)
            match, result = assign(found, longer), found
        else:
            body.append(assign(found, Node("new_list", type=node.type)))
            match, result = Node("put", (found, *(formula or [item])), False), found
        body += for_each(item, items, when(condition, [match])), give(result)
        free = _free_variables(item, work)
        given = self._looked_at(source, 0) if node.kind == "first" else self.lower(source)
        return call(Procedure("search", (items, *free), block(body)), given, *free, of=node.type)


def is_draw_pile(node: Node) -> bool:
    return node.kind == "state" and node.value == "draw_pile"


def _is_steady(node: Node) -> bool:
    """The draw pile is not, since reading it may be watched."""
    is_shared = node.kind == "state" and not node.args
    return node.kind in _STEADY or (is_shared and not is_draw_pile(node))


def _free_variables(item: Node, work: list[Node]) -> list[Node]:
    nodes = [node for part in work for node in part.walk()]
    bound = {item.value, *(node.args[0].value for node in nodes if node.kind in SEARCHES)}
    used = {node.value: node for node in nodes if node.kind == "variable"}
    return [variable for name, variable in used.items() if name not in bound]
