"""Writing out definitions and actions in place, and dropping what cannot apply.

The result has no `defined` or `act` nodes, and every variable in it has a name of its own.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path

from unospec import _limits
from unospec._compiler.card_facts import no_card_meets
from unospec._errors import InputError
from unospec._files.data import data_path
from unospec._language.checking.constants import fold
from unospec._language.deck import Deck
from unospec._language.nodes import FALSE, TRUE, Node, constant, holds
from unospec._language.plan import Plan
from unospec._language.types import blank

Bindings = dict[str, Node]
"""What each checked variable stands for."""

_BINDERS = ("any", "first", "each", "collect")
_CARD_TRIALS = 200_000
"""Cards times terms. Past it, a condition gets the benefit of the doubt."""
_CHANGES = ("set", "append", "remove", "subtract")


class Expander:
    """Expands one move. `reached` collects the clauses that can have a part in it."""

    def __init__(
        self,
        plan: Plan,
        deck: Deck,
        *,
        traced: bool = False,
        fixed: Mapping[str, object] | None = None,
    ) -> None:
        self._plan, self._deck, self._traced = plan, deck, traced
        self._fixed = fixed or {}
        """State that is taken to keep its first value."""
        self._trials_left = 0 if fixed is None else _CARD_TRIALS
        """Only the search for dormant clauses fixes state, and only it needs so close a look."""
        self.reached: set[str] = set()
        self.assumed: set[str] = set()
        """The fixed state that the expansion has read or written."""
        self.changed: set[str] = set()
        """The fixed state that some statement does change after all."""
        self.known_turn: tuple[Node, bool] | None = None
        """A seat, and whether it is the one to move."""
        self._serial = count()
        self.terms = self._depth = self._loops = 0
        self._changeable: set[str] = set()
        self._path: list[Node] = []
        """The nodes that are being expanded, outermost first."""

    def fresh(self, variable: Node, bindings: Bindings) -> Node:
        bindings[variable.value] = Node("variable", (), f"v{next(self._serial)}", variable.type)
        return bindings[variable.value]

    def blank(self, like: Node) -> Node:
        return self._constant(blank(like.type), like)

    def expression(self, node: Node, bindings: Bindings) -> Node:
        if node.kind == "constant":
            return node
        if node.kind == "variable":
            node = bindings[node.value]
            if node.kind != "subject":
                return node
        self._enter(node)
        result = self._expression(node, bindings)
        self._depth -= 1
        return result

    def statements(self, nodes: Iterable[Node], outer: Bindings) -> Node:
        bindings = dict(outer)
        result: list[Node] = []
        for node in nodes:
            self._enter(node)
            result += self._statement(node, bindings)
            self._depth -= 1
        return Node("block", tuple(result))

    def _enter(self, node: Node) -> None:
        self._path[self._depth :] = (node,)
        self.terms += 1
        self._depth += 1
        if self.terms > _limits.EXPANDED_TERMS:
            raise self._too_much(f"{_limits.EXPANDED_TERMS:,} terms")
        if self._depth > _limits.EXPANDED_NESTING:
            raise self._too_much(f"{_limits.EXPANDED_NESTING} levels of nesting")

    def _too_much(self, limit: str) -> InputError:
        """Placed in the user's own file, if that has a part in it."""
        placed = {n.spot.document.name: n for n in self._path[: self._depth] if n.spot}
        own = (n for name, n in placed.items() if not Path(name).is_relative_to(data_path("spec")))
        return [TRUE, *placed.values(), *own][-1].error(
            f"with its definitions and actions written out, this is over the limit of {limit}"
        )

    def _constant(self, value: object, like: Node) -> Node:
        is_card = like.type.kind == "card"
        return constant(self._deck.blank if is_card and value is None else value, like.type)

    def _expression(self, node: Node, bindings: Bindings) -> Node:
        kind = node.kind
        if kind == "mark":
            inner = self.expression(node.args[0], bindings)
            if holds(inner, False):
                return inner
            if self._no_card_meets(inner):
                return FALSE
            self.reached.add(node.value)
            return node.with_args(inner) if self._traced else inner
        if kind == "defined":
            return self._definition(node, bindings)
        if kind == "state" and node.value in self._fixed:
            self.assumed.add(node.value)
            return self._constant(self._fixed[node.value], node)
        if kind == "subject":
            return self.expression(node.args[0], node.value)
        if kind in _BINDERS:
            items, inner_bindings = self.expression(node.args[1], bindings), dict(bindings)
            item = self.fresh(node.args[0], inner_bindings)
            rest = [self.expression(each, inner_bindings) for each in node.args[2:]]
            return fold(node.with_args(item, items, *rest))
        args = []
        for each in node.args:
            args.append(self.expression(each, bindings))
            if kind in ("and", "or") and holds(args[-1], kind == "or"):
                break
        return self._specialize(fold(node.with_args(*args)))

    def _no_card_meets(self, condition: Node) -> bool:
        if self._trials_left > 0:
            self._trials_left -= len(self._deck.faces) * sum(1 for _ in condition.walk())
        return self._trials_left > 0 and no_card_meets(condition, self._deck)

    def _definition(self, node: Node, bindings: Bindings) -> Node:
        subject, value, clause = self._plan.meanings[node.value]
        if clause:
            self.reached.add(clause)
        # The subject is expanded anew at each use, so that every copy counts toward the limit.
        inner = {subject.value: Node("subject", node.args, bindings)} if subject else {}
        return self.expression(value, inner)

    def _specialize(self, node: Node) -> Node:
        """Decide what the deck, or knowing whose turn it is, decides."""
        if node.kind == "trait" and not any(f.traits[node.value] for f in self._deck.faces):
            return self.blank(node)
        if node.kind != "is":
            return node
        for one, other in (node.args, node.args[::-1]):
            if one.kind == "attribute" and other.kind == "constant":
                cards = (*self._deck.faces, self._deck.blank)
                if not any(getattr(card, one.value) == other.value for card in cards):
                    return FALSE
            is_turn = other.kind == "state" and other.value == "turn"
            if is_turn and self.known_turn and one is self.known_turn[0]:
                return TRUE if self.known_turn[1] else FALSE
        return node

    def _statement(self, node: Node, bindings: Bindings) -> Iterable[Node]:
        kind, args = node.kind, node.args
        if kind == "rule":
            return self._rule(node, bindings)
        if kind == "act":
            return self._act(node, bindings)
        if kind in ("for_each", "repeat", "while"):
            return self._loop(node, bindings)
        if kind == "branch":
            test = self.expression(args[0], bindings)
            if test.kind == "constant":
                return self.statements(args[1 if test.value else 2].args, bindings).args
            blocks = [self.statements(each.args, bindings) for each in args[1:]]
            return [node.with_args(test, *blocks)]
        if kind in ("let", "roll"):
            values = [self.expression(each, bindings) for each in args[1:]]
            variable = self.fresh(args[0], bindings)
            self._changeable.add(variable.value)
            return [node._replace(kind="set" if values else kind, args=(variable, *values))]
        if kind in _CHANGES and args[0].kind == "state" and args[0].value in self._fixed:
            self.assumed.add(args[0].value)
            value, first = self.expression(args[1], bindings), self._fixed[args[0].value]
            unchanged = (
                value.kind == "constant" and value.value == self._constant(first, value).value
            )
            if kind == "append" or (kind == "set" and not unchanged):
                self.changed.add(args[0].value)
            return []
        return [node.with_args(*[self.expression(each, bindings) for each in args])]

    def _rule(self, node: Node, bindings: Bindings) -> Iterable[Node]:
        reached_elsewhere = node.value in self.reached
        test = self.expression(node.args[0], bindings)
        if holds(test, False):
            return []
        body = self.statements(node.args[1].args, bindings)
        if body.args or self._traced:
            return [node.with_args(test, body)]
        if not reached_elsewhere:
            self.reached.discard(node.value)
        return []

    def _act(self, node: Node, bindings: Bindings) -> Iterable[Node]:
        action = self._plan.actions[node.value]
        inputs: Bindings = {}
        result = []
        for variable, given in zip(action.inputs, node.args, strict=True):
            value = self.expression(given, bindings)
            steady = value.kind == "variable" and value.value not in self._changeable
            if steady or value.kind == "constant":
                inputs[variable.value] = value
            else:
                result.append(Node("set", (self.fresh(variable, inputs), value)))
        effects = (effect for step in action.steps.values() for effect in step)
        body = self.statements(effects, inputs).args
        return [*result, *body] if body else []

    def _loop(self, node: Node, bindings: Bindings) -> Iterable[Node]:
        *variable, source, block = node.args
        head, inner = self.expression(source, bindings), dict(bindings)
        if head.kind == "constant" and not head.value:
            return []
        if node.kind == "repeat" and head.kind == "constant" and head.value == 1:
            return self.statements(block.args, inner).args
        item = [self.fresh(each, inner) for each in variable]
        self._loops += 1
        if self._loops > _limits.NESTED_LOOPS:
            raise self._too_much(f"{_limits.NESTED_LOOPS} loops inside each other")
        body = self.statements(block.args, inner)
        self._loops -= 1
        return [node.with_args(*item, head, body)]
