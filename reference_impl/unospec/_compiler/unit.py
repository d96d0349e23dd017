"""Building and running Python syntax trees.

Code is made only from templates written in this package. Whatever comes from a rule file enters as
a number, or as an object under a generated name, so no rule's text ever becomes code.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

_FILE_NAME = "<rules>"
Code = list[ast.stmt]
Hole = ast.expr | Code | int
_Builder = Callable[[Sequence[Any]], Any]


class Unit:
    """The functions compiled for one ruleset. In a template, `_0` is the first hole."""

    def __init__(self, helpers: Mapping[str, Any]) -> None:
        self.namespace: dict[str, Any] = {"__builtins__": {}, **helpers}
        self._objects: dict[int, str] = {}

    def expression(self, template: str, *holes: Hole) -> ast.expr:
        result: ast.expr = _template(template, "eval")(holes)
        return result

    def code(self, template: str, *holes: Hole) -> Code:
        result: Code = _template(template, "exec")(holes)
        return result

    def name(self, generated: str) -> ast.expr:
        return ast.Name(generated, ast.Load(), lineno=1, col_offset=0)

    def value(self, value: object) -> ast.expr:
        if value is None or isinstance(value, int) or value == ():
            return ast.Constant(value, lineno=1, col_offset=0)  # type: ignore[arg-type]
        if id(value) not in self._objects:
            self._objects[id(value)] = f"c{len(self._objects)}"
            self.namespace[self._objects[id(value)]] = value
        return self.name(self._objects[id(value)])

    def attribute(self, of: ast.expr, slot: str) -> ast.expr:
        return ast.Attribute(of, slot, ast.Load(), lineno=1, col_offset=0)

    def call(self, function: ast.expr, *args: ast.expr) -> ast.expr:
        return ast.Call(function, list(args), [], lineno=1, col_offset=0)

    def tuple(self, items: Sequence[ast.expr]) -> ast.expr:
        return ast.Tuple(list(items), ast.Load(), lineno=1, col_offset=0)

    def junction(self, word: str, parts: Sequence[ast.expr]) -> ast.expr:
        if len(parts) == 1:
            return parts[0]
        operator = ast.And() if word == "and" else ast.Or()
        return ast.BoolOp(operator, list(parts), lineno=1, col_offset=0)

    def function(self, parameters: Sequence[str], body: Code) -> Callable[..., Any]:
        (definition,) = self.code("def function(): _0", body)
        assert isinstance(definition, ast.FunctionDef)
        definition.args.args = [ast.arg(name, lineno=1, col_offset=0) for name in parameters]
        exec(compile(ast.Module([definition], []), _FILE_NAME, "exec"), self.namespace)
        result: Callable[..., Any] = self.namespace.pop("function")
        return result


@cache
def _template(text: str, mode: str) -> _Builder:
    """A function that makes a fresh copy of a template's tree, with its holes filled."""
    tree: Any = ast.parse(text, mode=mode)
    names = {**vars(ast), "loaded": _loaded, "stored": _stored, "block": _block}
    builder: _Builder = eval(f"lambda holes: {_constructor(tree.body)}", names)
    return builder


def _hole(node: object) -> int | None:
    return int(node.id[1:]) if isinstance(node, ast.Name) and node.id[0] == "_" else None


def _constructor(node: Any) -> str:
    """The Python expression that builds a template's node."""
    if isinstance(node, list):
        items = ", ".join(map(_constructor, node))
        return f"block({items})" if node and isinstance(node[0], ast.stmt) else f"[{items}]"
    if isinstance(node, ast.Expr) and (index := _hole(node.value)) is not None:
        return f"holes[{index}]"
    if (index := _hole(node)) is not None:
        return f"{'stored' if isinstance(node.ctx, ast.Store) else 'loaded'}(holes[{index}])"
    if not isinstance(node, ast.AST):
        return repr(node)
    fields = [_constructor(getattr(node, name, None)) for name in node._fields]
    place = ["lineno=1", "col_offset=0"] if node._attributes else []
    return f"{type(node).__name__}({', '.join(fields + place)})"


def _block(*parts: ast.stmt | ast.expr | Code) -> Code:
    """A hole that stands alone on a line may be filled with statements, or with an expression."""
    result: Code = []
    for part in parts:
        if isinstance(part, ast.expr):
            result.append(ast.Expr(part, lineno=1, col_offset=0))
        else:
            result += part if isinstance(part, list) else [part]
    return result or [ast.Pass(lineno=1, col_offset=0)]


def _loaded(hole: Any) -> Any:
    return ast.Constant(hole, lineno=1, col_offset=0) if isinstance(hole, int) else hole


def _stored(hole: Any) -> Any:
    fields = {name: getattr(hole, name) for name in hole._fields} | {"ctx": ast.Store()}
    return type(hole)(**fields, lineno=1, col_offset=0)
