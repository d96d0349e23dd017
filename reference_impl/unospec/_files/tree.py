"""Plain data from the YAML parser's events, with a mark for every key and value.

PyYAML's own constructor is avoided: it reads `no` as false and `1:30` as 90, keeps the last of two
equal keys, and follows aliases and nesting without limit.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from unospec._errors import InputError, Problem, shorten
from unospec._files.source import Mark, Source
from unospec._files.syntax import QUOTE_IT, TOO_DEEP, character_problem, syntax_problem
from unospec._limits import NESTING, NUMBER, YAML_NODES

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]*)")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_MERGE = "<<"
_TOO_MANY = f"the file has more than the limit of {YAML_NODES:,} values"
_DEPTH_STEPS = {
    MappingStartEvent: 1,
    yaml.SequenceStartEvent: 1,
    MappingEndEvent: -1,
    SequenceEndEvent: -1,
}
_CHARACTERS_PER_NODE = 64
"""Long text weighs more than one node, so that aliases cannot multiply it without limit."""


@dataclass(frozen=True, slots=True)
class Tree:
    """A document's data and where it stood."""

    data: Any
    start: Mark
    marks: dict[int, Any]
    """By `id`: a list's item marks, or a mapping's `{key: (key mark, value mark)}`."""


def build_tree(source: Source) -> Tree:
    """Read the one document of a text, or raise InputError."""
    if problem := character_problem(source):
        raise InputError(problem)
    if len(source.text) > YAML_NODES:
        _count_ahead(source)
    loader = _LOADER(source.text)
    builder = _Builder(source, loader.get_event)
    try:
        tree = builder.document()
    except yaml.MarkedYAMLError as error:
        raise InputError(*builder.problems, syntax_problem(error, source)) from None
    except InputError:
        raise
    except (ValueError, OverflowError):  # Without libyaml, from an escape such as "\UFFFFFFFF".
        message = "a backslash escape or a directive holds a number that is out of range"
        raise InputError(Problem(message, source.at(loader.get_mark()))) from None
    finally:
        loader.dispose()
    if builder.problems:
        raise InputError(*builder.problems)
    return tree


def _count_ahead(source: Source) -> None:
    """Refuse too many values without building them. Other faults are left to the builder."""
    nodes = depth = 0
    with suppress(yaml.YAMLError, ValueError, OverflowError):
        for event in iter(_LOADER(source.text).get_event, None):
            step = _DEPTH_STEPS.get(type(event), 0)
            depth += step
            if depth > NESTING:
                return
            nodes += step > 0 or type(event) is ScalarEvent
            if nodes > YAML_NODES:
                break
    if nodes > YAML_NODES:
        raise InputError(Problem(_TOO_MANY, source.at(event.start_mark)))


class _Builder:
    _MOST_PROBLEMS = 100

    def __init__(self, source: Source, next_event: Callable[[], Any]) -> None:
        self.problems: list[Problem] = []
        self._source = source
        self._next = next_event
        self._marks: dict[int, Any] = {}
        self._anchors: dict[str, tuple[Any, int, int] | None] = {}
        """Each anchor's value, nodes and height; None while it is still being read."""
        self._nodes = 0
        self._deepest = 0

    def document(self) -> Tree:
        self._next()  # The stream starts.
        tree, documents = None, 0
        while isinstance(opening := self._next(), yaml.DocumentStartEvent):
            if (documents := documents + 1) > self._MOST_PROBLEMS:
                self._stop("the file has one empty document after another", opening)
            event = self._next()
            blank = type(event) is ScalarEvent and not event.value and not event.style
            if not blank:
                if tree is not None:
                    hint = "remove this '---', or give each document a file"
                    self._stop("a second YAML document starts here", opening, hint)
                tree = Tree(self._value(event, 0), event.start_mark, self._marks)
            self._next()  # The document ends.
        if tree is None:
            raise InputError(Problem("the file is empty", self._source.place(0, 0)))
        return tree

    def _value(self, event: Any, depth: int) -> Any:
        if event.anchor is None:
            return self._read(event, depth)
        if type(event) is AliasEvent:
            return self._alias(event, depth)
        self._anchors[event.anchor] = None
        nodes, deepest, self._deepest = self._nodes, self._deepest, depth
        value = self._read(event, depth)
        self._anchors[event.anchor] = (value, self._nodes - nodes, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return value

    def _read(self, event: Any, depth: int) -> Any:
        if event.tag is not None:
            hint = f"remove the tag, write 'not' for a negation, or {QUOTE_IT}"
            self._note("'!' starts a YAML tag, and tags are not supported", event, hint)
        if type(event) is ScalarEvent:
            text = event.value
            self._count(1 + len(text) // _CHARACTERS_PER_NODE, event)
            if event.style:
                return text
            if text[-1:].isdigit():
                return self._integer(event) if _INTEGER.fullmatch(text) else text
            return _WORDS.get(text.lower(), text) if len(text) <= len("false") else text
        self._count(1, event)
        self._reach(depth + 1, event)
        if type(event) is MappingStartEvent:
            return self._mapping(depth + 1)
        items, marks = [], []
        while type(event := self._next()) is not SequenceEndEvent:
            items.append(self._value(event, depth + 1))
            marks.append(event.start_mark)
        self._marks[id(items)] = marks
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        marks: dict[str, tuple[Any, Any]] = {}
        inherited: list[dict[str, Any]] = []
        while type(key := self._next()) is not MappingEndEvent:
            if type(key) is not ScalarEvent:
                hint = f"if this is a value that starts with a bracket or a '*', {QUOTE_IT}"
                self._stop("a key must be a word or a number", key, hint)
            name = key.value
            if key.anchor is None and key.tag is None:
                self._nodes += 1
            else:
                self._value(key, depth)
            event = self._next()
            value = self._value(event, depth)
            if name == _MERGE and not key.style:
                inherited += self._merged(value, event)
            elif name in marks:
                hint = f"the first is on line {marks[name][0].line + 1}; keep one of them"
                self._note(f"the key '{shorten(name)}' appears twice", key, hint)
            else:
                mapping[name] = value
                marks[name] = (key.start_mark, event.start_mark)
        for parent in inherited:
            for name in parent:
                if name not in mapping:
                    mapping[name], marks[name] = parent[name], self._marks[id(parent)][name]
        self._marks[id(mapping)] = marks
        return mapping

    def _merged(self, value: Any, event: Any) -> list[dict[str, Any]]:
        parents = value if isinstance(value, list) else [value]
        if not all(isinstance(parent, dict) for parent in parents):
            self._stop(f"'{_MERGE}' takes a mapping or a list of mappings", event)
        return parents

    def _alias(self, event: Any, depth: int) -> Any:
        name = shorten(event.anchor)
        if event.anchor not in self._anchors:
            hint = f"define '&{name}' above, or {QUOTE_IT}"
            self._stop(f"the alias '*{name}' refers to nothing", event, hint)
        anchored = self._anchors[event.anchor]
        if anchored is None:
            self._stop(f"the alias '*{name}' stands inside its own value", event, "write it out")
        value, nodes, height = anchored
        self._count(nodes, event)
        self._reach(depth + height, event)
        return value

    def _integer(self, event: Any) -> int:
        if len(event.value) <= len(str(-NUMBER)) and abs(number := int(event.value)) <= NUMBER:
            return number
        message = f"the number {shorten(event.value, 24)} is past the limit of {NUMBER:,}"
        self._note(message, event, "if it is text, put it in quotes")
        return 0

    def _count(self, nodes: int, event: Any) -> None:
        self._nodes += nodes
        if self._nodes > YAML_NODES:
            self._stop(_TOO_MANY, event, "an alias counts as all that it stands for")

    def _reach(self, depth: int, event: Any) -> None:
        if depth > self._deepest:
            self._deepest = depth
            if depth > NESTING:
                self._stop(TOO_DEEP, event)

    def _note(self, message: str, event: Any, hint: str) -> None:
        if len(self.problems) >= self._MOST_PROBLEMS:
            self._stop("too many problems to read on", event)
        self.problems.append(Problem(message, self._source.at(event.start_mark), hint))

    def _stop(self, message: str, event: Any, hint: str = "") -> NoReturn:
        raise InputError(*self.problems, Problem(message, self._source.at(event.start_mark), hint))
