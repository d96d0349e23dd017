"""Rules as text again: a parsed condition or statement, or a clause's formal part."""

from __future__ import annotations

from textwrap import indent

from unospec._language.module import Clause
from unospec._language.nodes import Node

_FORMS = {
    "or": "{} or {}",
    "and": "{} and {}",
    "not": "not {}",
    "if": "if {} then {} else {}",
    "is": "{} is {}",
    "is_not": "{} is not {}",
    "empty": "{} is empty",
    "not_empty": "{} is not empty",
    "in": "{} in {}",
    "not_in": "{} not in {}",
    "smaller": "smaller of {} and {}",
    "larger": "larger of {} and {}",
    "nth": "item {} of {}",
    "before": "{} before the move",
    "set": "set {} to {}",
    "let": "let {} be {}",
    "add": "add {} to {}",
    "subtract": "subtract {} from {}",
    "remove": "remove {} from {}",
    "rotate": "rotate {} among {}",
    "turn_over_everything": "turn_over everything",
    "gather": "move everything to {}",
    "show": "show {} to {}",
    "roll": "roll {} as {}",
    "branch": "if {}: ...",
    "for_each": "for each {} in {}: ...",
    "repeat": "repeat {} times: ...",
    "while": "while {}: ...",
}
_SEARCHES = ("any", "no", "every", "count", "first", "each")
_COLLECTIONS = {"total": "total", "highest": "highest", "lowest": "lowest", "collect": "list"}
_OPEN = ("if", *_SEARCHES, *_COLLECTIONS)
_TESTS = ("is", "is_not", "empty", "not_empty", "in", "not_in", "order", "can", "cannot")
_LOOSER_THAN_A_VALUE = (*_OPEN, "or", "and", "not", *_TESTS)
_LOOSER_THAN_A_SUM = (*_LOOSER_THAN_A_VALUE, "smaller", "larger")
_LOOSER_THAN_A_FACTOR = (*_LOOSER_THAN_A_SUM, "arithmetic")
_NEEDS_BRACKETS_IN = {
    **dict.fromkeys(("field", "before"), (*_LOOSER_THAN_A_FACTOR, "nth", "before")),
    **dict.fromkeys(("arithmetic", "nth"), _LOOSER_THAN_A_FACTOR),
    **dict.fromkeys(("smaller", "larger", *_TESTS), _LOOSER_THAN_A_SUM),
    "not": ("and", "or"),
    "and": ("or",),
}


def unparse(node: Node) -> str:
    """A condition or statement as text. A block is left out, as `...`."""
    kind = node.kind
    parts = [
        f"({unparse(operand)})" if _needs_brackets(node, index) else unparse(operand)
        for index, operand in enumerate(node.args)
    ]
    match kind:
        case "name" | "number":
            return str(node.value)
        case "field":
            return f"{parts[0]}.{node.value}"
        case "order" | "arithmetic":
            return f" {node.value} ".join(parts)
        case "list":
            return f"[{', '.join(parts)}]"
        case "can" | "cannot":
            return " ".join((parts[0], kind, *parts[1:]))
        case "move" | "move_under":
            way = "to" if kind == "move" else "under"
            return f"move {' from '.join(parts[:-1])} {way} {parts[-1]}"
        case "ask":
            return f"ask {parts[0]} to {' or '.join(parts[1:])}"
        case "act":
            return f"{parts[0]} {parts[1]} {', '.join(parts[2:])}".rstrip()
    if kind in _SEARCHES:
        return f"{kind} {parts[0]} in {parts[1]} where {parts[2]}"
    if kind in _COLLECTIONS:
        return f"{_COLLECTIONS[kind]} {parts[0]} for {parts[1]} in {' where '.join(parts[2:])}"
    return _FORMS[kind].format(*parts) if kind in _FORMS else " ".join((kind, *parts))


def _needs_brackets(node: Node, index: int) -> bool:
    operand = node.args[index]
    if node.kind in _SEARCHES or node.kind in _COLLECTIONS:
        is_condition = index == (2 if node.kind in _SEARCHES else 3)
        return not is_condition and operand.kind in _LOOSER_THAN_A_SUM
    if node.kind in ("and", "or") and index == 0 and _ends_open(operand):
        return True
    return operand.kind in _NEEDS_BRACKETS_IN.get(node.kind, ())


def _ends_open(node: Node) -> bool:
    """Whether its text would swallow an `and` or an `or` that follows."""
    return _ends_open(node.args[-1]) if node.kind in ("and", "or", "not") else node.kind in _OPEN


def formal_text(clause: Clause) -> str:
    """The clause without its prose, as YAML."""
    return "\n".join(_formal(key, value) for key, value in clause.written.items())


def _formal(key: str, value: object) -> str:
    if isinstance(value, str) and "\n" in value.strip():
        return f"{key}: |\n{indent(value.rstrip(), '  ')}"
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        return "\n".join([f"{key}:", *(f"  - {_inline(item)}" for item in value)])
    if isinstance(value, dict):
        return "\n".join([f"{key}:", *(f"  {k}: {_inline(v)}" for k, v in value.items())])
    return f"{key}: {_inline(value)}"


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    return str(value).lower() if isinstance(value, bool) else str(value).strip()
