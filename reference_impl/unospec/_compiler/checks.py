"""Where an expanded expression needs a check, and what may be left out of one.

A `settled` node has a value that is known, but its one part must still be evaluated to record
clauses. It and `aside` are only in a traced build.
"""

from __future__ import annotations

from collections.abc import Container

from unospec._language.nodes import Node, constant
from unospec._semantics.steps import SEARCHES

_NOTICED = frozenset(("seated", "nonzero", "bounded", "join", "can", "mark", "settled", "aside"))


def is_inert(node: Node) -> bool:
    """Whether evaluating it can neither fault, nor count a step, nor record a clause."""
    if node.kind in _NOTICED or (node.kind in SEARCHES and node.value):
        return False
    return all(map(is_inert, node.args))


def known(node: Node) -> Node:
    """The value of a settled node as a constant, or any other node itself."""
    return constant(node.value, node.type) if node.kind == "settled" else node


def with_checks(node: Node, seated: Container[str]) -> Node:
    """One node with the checks that it needs. `seated` are the variables that hold some seat."""
    match node.kind, node.args:
        case "state" | "ring" | "seat_number" | "item", (*owner, seat) if not is_seat(seat, seated):
            return node.with_args(*owner, _check("seated", seat))
        case "arithmetic", (left, right) if node.value in ("/", "mod"):
            is_safe = right.kind == "constant" and right.value
            return node if is_safe else node.with_args(left, _check("nonzero", right))
        case "arithmetic" | "total", _ if node.kind == "total" or node.value == "*":
            return _check("bounded", node)
        case "list", items:
            return node.with_args(*map(kept, items))
        case "collect", (*search, formula):
            return node.with_args(*search, kept(formula))
        case "can", (seat, *_):
            return node._replace(value=(node.value, is_seat(seat, seated)))
    return node


def kept(value: Node) -> Node:
    """A sum is held to the limit only where it is kept: in state, a variable or a list."""
    return _check("bounded", value) if _is_sum(value) else value


def is_seat(node: Node, seated: Container[str]) -> bool:
    """Whether it is certainly not `nothing`."""
    match node.kind:
        case "variable":
            return node.value in seated
        case "if":
            return all(is_seat(arm, seated) for arm in node.args[1:])
    return node.kind == "end" and _is_whole_table(node.args[0])


def holds_only_seats(items: Node) -> bool:
    return holds_only_seats(items.args[1]) if items.kind == "each" else _is_whole_table(items)


def _is_whole_table(items: Node) -> bool:
    if items.kind == "if":
        return all(map(_is_whole_table, items.args[1:]))
    return items.kind in ("seats", "ring")


def _is_sum(node: Node) -> bool:
    return any(map(_is_sum, node.args[1:])) if node.kind == "if" else node.kind == "arithmetic"


def _check(kind: str, value: Node) -> Node:
    return Node(kind, (value,), None, value.type)
