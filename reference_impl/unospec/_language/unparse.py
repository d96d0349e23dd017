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
_SEARCHES = ("any", "no", "first", "each")
_COLLECTIONS = {"total": "total", "highest": "highest", "lowest": "lowest", "collect": "list"}
_OPEN = ("if", *_SEARCHES, *_COLLECTIONS)
_NEEDS_BRACKETS_IN = {
    "field": ("arithmetic", *_OPEN),
    "arithmetic": ("arithmetic", *_OPEN),
    "not": ("and", "or"),
    "and": ("or",),
}


def unparse(node: Node) -> str:
    """A condition or statement as text. A block is left out, as `...`."""
    kind, loose = node.kind, _NEEDS_BRACKETS_IN.get(node.kind, ())
    parts = [
        f"({unparse(operand)})" if operand.kind in loose else unparse(operand)
        for operand in node.args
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
