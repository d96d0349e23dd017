"""The small changes that can be made to a module's parsed rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from functools import partial

from unospec._language import types
from unospec._language.module import Clause, Definition, Module
from unospec._language.nodes import Node, Spot
from unospec._language.rules import Rules
from unospec._language.unparse import unparse

_Change = tuple[str, Node]
"""What is changed, and the whole tree with that change made."""


def _both_ways(*pairs: tuple[str, str]) -> dict[str, str]:
    return {one: other for pair in pairs for one, other in (pair, pair[::-1])}


_OTHER_KIND = _both_ways(
    ("true", "false"), ("highest", "lowest"), ("add", "subtract"), ("smaller", "larger")
) | {"every": "any"}
_OTHER_OPERATOR = _both_ways(("<", "<="), (">", ">="), ("+", "-"))
_OTHER_WORD = _both_ways(("clockwise", "counterclockwise"), ("top", "bottom"))
_TEST_AT = {"if": 0, "branch": 0, "while": 0} | dict.fromkeys(
    ("any", "no", "every", "count", "first", "each"), 2
)
_NAMES_AT = {"let": 0, "for_each": 0, "act": 1, "can": 1, "cannot": 1, "set": 0}
"""Where a form has a name that is not read as a value."""


@dataclass(frozen=True, slots=True)
class Mutant:
    subject: str
    """The clause, or `module.term`."""
    change: str
    spot: Spot
    apply: Callable[[Rules], Rules | None]
    """Raises InputError if the change makes no sense."""
    only_when_applied: bool = False
    """It can show only in a scenario in which the clause applies."""

    @property
    def id(self) -> str:
        return f"{self.subject}: {self.change}"


def mutants_of(module: Module, rules: Rules) -> list[Mutant]:
    seats = {"player", "target"}
    seats |= {
        variable.short_name
        for variable in rules.names.variables.values()
        if variable.type == types.SEAT
    }
    meanings = rules.plan.meanings.items()
    seats |= {
        name.rpartition(".")[2] for name, meaning in meanings if meaning.value.type == types.SEAT
    }
    clauses = (clause for clause in module.clauses if clause.id not in rules.checks)
    found = [
        *(mutant for term in module.definitions for mutant in _of_term(module, term, seats)),
        *(mutant for clause in clauses for mutant in _of_clause(clause, seats)),
    ]
    seen = Counter[str]()
    for index, mutant in enumerate(found):
        seen[mutant.id] += 1
        if seen[mutant.id] > 1:
            found[index] = replace(mutant, change=f"{mutant.change} ({seen[mutant.id]})")
    return found


def _of_term(module: Module, term: Definition, seats: Container[str]) -> Iterator[Mutant]:
    def redefined(formula: Node, rules: Rules) -> Rules:
        terms = (
            replace(definition, formula=formula) if definition is term else definition
            for definition in module.definitions
        )
        modules = rules.modules | {module.name: replace(module, definitions=tuple(terms))}
        return Rules(rules.expression, replace(rules.composition, modules=modules))

    for change, formula in _changes(term.formula, seats) if term.formula else ():
        yield Mutant(f"{module.name}.{term.name}", change, term.spot, partial(redefined, formula))


def _of_clause(clause: Clause, seats: Container[str]) -> Iterator[Mutant]:
    def mutant(change: str, changed: Clause, *, inside: bool = False) -> Mutant:
        return Mutant(clause.id, change, clause.spot, lambda rules: rules.changing(changed), inside)

    if clause.kind == "follows":
        return
    yield Mutant(clause.id, "drop the clause", clause.spot, lambda rules: rules.dropping(clause.id))
    for key, test in (("when", clause.when), ("unless", clause.unless)):
        if test:
            variants = [(f"drop '{key}'", None), (f"negate '{key}'", _negated(test))]
            for change, node in (*variants, *_changes(test, seats)):
                tests = (node, clause.unless) if key == "when" else (clause.when, node)
                yield mutant(change, replace(clause, when=tests[0], unless=tests[1]))
    for target in clause.targets if len(clause.targets) > 1 else ():
        others = tuple(other for other in clause.targets if other is not target)
        yield mutant(f"leave out '{target.text}'", replace(clause, targets=others))
    for change, body in _changes(clause.body, seats) if clause.body else ():
        if body.args or body.kind != "block":  # An effect with no statements is a dropped one.
            yield mutant(change, replace(clause, body=body), inside=clause.kind == "effect")
    for index, group in enumerate(clause.cards):
        ranks = ", ".join(map(str, group.ranks))
        for change, other in (
            (f"one more copy of {ranks}", replace(group, count=_plus_one(group.count))),
            (f"one more point for {ranks}", replace(group, points=_plus_one(group.points))),
        ):
            cards = (*clause.cards[:index], other, *clause.cards[index + 1 :])
            yield mutant(change, replace(clause, cards=cards))


def _changes(node: Node, seats: Container[str], context: Node | None = None) -> Iterator[_Change]:
    """Every tree that differs from this one in one place."""
    where = f" in '{unparse(context)}'" if context and context is not node else ""
    for variant in _variants(node, seats):
        yield f"'{unparse(node)}' becomes '{unparse(variant)}'{where}", variant
    for index, part in enumerate(node.args):
        before, after = node.args[:index], node.args[index + 1 :]
        if node.kind == "block":
            yield f"drop '{unparse(part)}'", node.with_args(*before, *after)
        if _TEST_AT.get(node.kind) == index:
            yield f"negate '{unparse(part)}'", node.with_args(*before, _negated(part), *after)
        if _NAMES_AT.get(node.kind) == index and part.kind == "name":
            continue
        # A lone word or number is told by what stands around it.
        around = None if node.kind in ("block", "and", "or") else context or node
        for change, changed in _changes(part, seats, around):
            yield change, node.with_args(*before, changed, *after)


def _variants(node: Node, seats: Container[str]) -> Iterator[Node]:
    kind, value = node.kind, node.value
    if kind in ("and", "or", "not", "before", "smaller", "larger"):
        yield from node.args
    if kind in _OTHER_KIND:
        yield node._replace(kind=_OTHER_KIND[kind])
    if kind in ("order", "arithmetic") and value in _OTHER_OPERATOR:
        yield node._replace(value=_OTHER_OPERATOR[value])
    if kind == "number":
        yield from (node._replace(value=near) for near in (value - 1, value + 1) if near >= 0)
    if kind in ("name", "field") and value in _OTHER_WORD:
        yield node._replace(value=_OTHER_WORD[value])
    if kind in ("name", "field") and value in seats:
        yield Node("field", (Node("field", (node,), "clockwise"),), "first", spot=node.spot)


def _negated(test: Node) -> Node:
    return Node("not", (test,), spot=test.spot)


def _plus_one(number: Node) -> Node:
    return Node("arithmetic", (number, Node("number", value=1)), "+", spot=number.spot)
