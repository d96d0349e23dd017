"""Resolving the names in an effect's statements and checking their types."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from unospec._errors import InputError, Problem, shorten, suggest
from unospec._language import types
from unospec._language.checking.check_expressions import ExpressionChecker, Scope
from unospec._language.checking.import_hints import home_of_action
from unospec._language.nodes import Node
from unospec._language.reading.section import UNREADABLE
from unospec._language.types import CARD, CARDS, FLAG, NUMBER, SEAT, SEATS, Type

_NO_STATEMENTS = Node("block")


class EffectChecker:
    """A checker of effects. It takes each statement by itself, so one run finds every problem."""

    def __init__(self, expressions: ExpressionChecker, problems: list[Problem]) -> None:
        self._expressions, self._names, self._problems = expressions, expressions.names, problems
        self._changeable: set[str] = set()

    def block(self, node: Node, outer: Scope) -> Node:
        scope, checked = dict(outer), []
        for statement in node.args:
            self._expressions.count(statement)
            try:
                checked.append(self._statement(statement, scope))
            except InputError as error:
                self._problems += error.problems
                if statement.kind in ("let", "roll"):
                    name = statement.args[0 if statement.kind == "let" else 1]
                    scope[name.value] = Node(UNREADABLE)
        return Node("block", tuple(checked))

    def _statement(self, node: Node, scope: Scope) -> Node:
        kind, args, expect = node.kind, node.args, self._expressions.expect
        match kind:
            case "set":
                target = self._target(args[0], scope)
                return Node(kind, (target, expect(args[1], target.type, scope)))
            case "let":
                value = self._expressions.check(args[1], scope)
                if value.type.kind == "list" and value.type.item is None:
                    hint = "declare it under 'state' with a type, or build it with 'each'"
                    raise args[1].error("the type of this empty list is not clear", hint)
                return Node(kind, (self._declare(args[0], value.type, scope), value))
            case "add" | "subtract" | "remove":
                return self._change(node, scope)
            case "move" | "move_under":
                return self._move(node, scope)
            case "shuffle" | "turn_over" | "gather":
                return Node(kind, (self._pile(args[0], scope),))
            case "turn_over_everything" | "reset" | "stop":
                return Node(kind)
            case "rotate":
                return self._rotate(node, scope)
            case "show":
                cards = self._one_or_more(args[0], CARD, scope)
                return Node(kind, (cards, self._one_or_more(args[1], SEAT, scope)))
            case "roll":
                name = self._names.hidden.node("table ", args[0])
                table = self._names.chance[_known(name, self._names.chance, "chance table")]
                return Node(kind, (self._declare(args[1], table.type, scope),), table.name)
            case "ask":
                answers = [
                    name for name, move in self._names.moves.items() if move.group == "asked"
                ]
                named = (self._names.hidden.node("step ", answer) for answer in args[1:])
                moves = tuple(_known(answer, answers, "move marked 'asked'") for answer in named)
                return Node(kind, (self._one_or_more(args[0], SEAT, scope),), moves)
            case "act":
                return self._act(node, scope)
            case "branch":
                return self._branch(node, scope)
            case "for_each":
                items, of = self._expressions.expect_list(args[1], scope)
                item = self._expressions.fresh(args[0].value, of)
                body = self.block(args[2], scope | {args[0].value: item})
                return Node(kind, (item, items, body), spot=node.spot)
            case "repeat" | "while":
                head = expect(args[0], NUMBER if kind == "repeat" else FLAG, scope)
                return Node(kind, (head, self.block(args[1], scope)), spot=node.spot)
        assert kind == UNREADABLE, kind
        raise InputError

    def _declare(self, name: Node, of: Type, scope: Scope) -> Node:
        hidden = self._names.hidden
        is_state = hidden.key(name.value, name.spot) in self._names.variables
        if is_state and not hidden.is_foreign(name.value, name.spot):
            hint = f"write 'set {name.value} to …' to change it, or choose another name"
            raise name.error(f"'{name.value}' is already state", hint)
        scope[name.value] = variable = self._expressions.fresh(name.value, of)
        self._changeable.add(variable.value)
        return variable

    def _target(self, node: Node, scope: Scope) -> Node:
        target = self._expressions.check(node, scope)
        if self._is_pile(target):
            raise node.error("a pile changes only when cards move", "use 'move … to …'")
        if target.kind == "state" and self._names.variables[target.value].faces:
            raise node.error("this follows the cards", "'turn_over everything' changes it")
        if target.kind != "state" and not (
            target.kind == "variable" and target.value in self._changeable
        ):
            raise node.error("this cannot be changed", "only state and names made by 'let' can")
        return target

    def _change(self, node: Node, scope: Scope) -> Node:
        target = self._target(node.args[1], scope)
        if target.type == NUMBER and node.kind != "remove":
            amount = self._expressions.expect(node.args[0], NUMBER, scope)
            sign = "+" if node.kind == "add" else "-"
            return Node("set", (target, Node("arithmetic", (target, amount), sign, NUMBER)))
        if target.type.item:
            item = self._expressions.expect(node.args[0], target.type.item, scope)
            return Node("append" if node.kind == "add" else node.kind, (target, item))
        hint = "'add' and 'subtract' change a number or a list, and 'remove' only a list"
        raise node.args[1].error(f"cannot {node.kind} here: this is {target.type}", hint)

    def _move(self, node: Node, scope: Scope) -> Node:
        what, *source, destination = node.args
        under, to = node.kind == "move_under", self._pile(destination, scope)
        cards = self._expressions.check(what, scope, CARD)
        if cards.type not in (CARD, CARDS):
            raise what.error(f"only cards can be moved, and this is {cards.type}")
        if source:
            return Node("move_cards", (self._pile(source[0], scope), to, cards), under)
        if cards.kind == "defined" and not cards.args:
            cards = self._expressions.meanings[cards.value].value
        if self._is_pile(cards):
            return Node("move_pile", (cards, to), under)
        if cards.kind == "end" and self._is_pile(cards.args[0]):
            return Node("move_end", (cards.args[0], to), (cards.value, under))
        raise what.error("say which pile this comes from", "write 'move … from PILE to PILE'")

    def _is_pile(self, node: Node) -> bool:
        return node.kind == "state" and self._names.variables[node.value].is_pile

    def _pile(self, node: Node, scope: Scope) -> Node:
        pile = self._expressions.check(node, scope)
        if not self._is_pile(pile):
            piles = (name for name, variable in self._names.variables.items() if variable.is_pile)
            raise node.error("this is not a pile", f"the piles are: {', '.join(piles)}")
        return pile

    def _rotate(self, node: Node, scope: Scope) -> Node:
        variables = self._names.variables.values()
        piles = [
            variable.short_name for variable in variables if variable.is_pile and variable.per_seat
        ]
        name = self._names.hidden.node("seat.", node.args[0])
        pile = _known(name, piles, "pile that each seat has called")
        seats = self._expressions.expect(node.args[1], SEATS, scope)
        return Node("rotate", (seats,), f"seat.{pile}")

    def _one_or_more(self, node: Node, of: Type, scope: Scope) -> Node:
        several = types.list_of(of)
        checked = self._expressions.check(node, scope, of)
        if checked.type == of:
            return Node("list", (checked,), None, several)
        return self._expressions.expect(node, several, scope)

    def _act(self, node: Node, scope: Scope) -> Node:
        who, name, *given = node.args
        name = self._names.hidden.node("step ", name)
        subject = self._expressions.expect(who, SEAT, scope)
        action = self._names.actions[_known(name, self._names.actions, "action", home_of_action)]
        if len(given) != len(action.arguments):
            form = " ".join(("player", action.name, ", ".join(action.arguments).upper()))
            raise name.error(f"'{action.name}' is written '{form.strip()}'")
        wanted = zip(given, action.arguments.values(), strict=True)
        values = (self._expressions.expect(argument, of, scope) for argument, of in wanted)
        return Node("act", (subject, *values), action.name, spot=name.spot)

    def _branch(self, node: Node, scope: Scope) -> Node:
        test, then, *rest = node.args
        otherwise = rest[0] if rest else _NO_STATEMENTS
        if otherwise.kind == "branch":
            otherwise = Node("block", (otherwise,))
        blocks = self.block(then, scope), self.block(otherwise, scope)
        return Node("branch", (self._expressions.expect(test, FLAG, scope), *blocks))


def _known(
    name: Node, known: Iterable[str], what: str, home: Callable[[str], str] = lambda _: ""
) -> str:
    if name.value not in known:
        hint = home(name.value) or suggest(name.value, known)
        raise name.error(f"there is no {what} '{shorten(name.value)}'", hint)
    return str(name.value)
