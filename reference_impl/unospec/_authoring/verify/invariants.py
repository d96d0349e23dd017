"""What must hold in every position, and the step by which a scenario shows that it does not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator
from itertools import combinations, islice, product
from typing import Any

from unospec._authoring.verify.violation import Kind, Violation
from unospec._game.invariants import breaches
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language import types
from unospec._language.plan import ArgumentPlan
from unospec._scenarios.scenario import Attempt, Expectation
from unospec._search.game import Options, round_is_over
from unospec._semantics.errors import IllegalMove, RuleFault

_MOST_ATTEMPTS = 2000
_REPORTED_PILES = ("draw_pile", "discard_pile", "seat.hand")


def census(table: Table) -> list[int]:
    return sorted([card.index for card in table.cards()])


def card_violation(table: Table, before: list[int]) -> Violation | None:
    """The violation, if a card is lost or duplicated.

    Every card is in one pile, and by the end of a round in one that somebody can look at.
    """
    if (now := census(table)) != before:
        names = list(table.rules.deck.cards)
        gained, lost = Counter(now) - Counter(before), Counter(before) - Counter(now)
        what = [
            f"{', '.join(names[index] for index in cards)} {fate}"
            for cards, fate in ((gained, "duplicated"), (lost, "lost"))
            if cards
        ]
        return _miscount(table, len(before) - len(now), f"a move leaves {' and '.join(what)}")
    for name, pile in table.rules.names.variables.items() if round_is_over(table) else ():
        reported = pile.extra or name in _REPORTED_PILES
        if not pile.is_pile or pile.seen_by != "nobody" or reported:
            continue
        if left := sum(map(len, table[name])) if pile.per_seat else len(table[name]):
            message = f"cards are lost: the round ends with {left} in '{pile.short_name}'"
            hint = "nobody sees that pile; if cards are meant to stay there, mark it 'extra: true'"
            return _miscount(table, left, message, hint)
    return None


def _miscount(table: Table, missing: int, message: str, hint: str = "") -> Violation:
    sizes = {
        "hand_sizes": [len(hand) for hand in table["seat.hand"]],
        "discard_size": len(table["discard_pile"]),
        "draw_size": max(0, len(table["draw_pile"]) + missing),
    }
    return Violation(Kind.CARDS, message, last_steps=(Expectation(sizes),), hint=hint)


def always_violation(table: Table, excused: Container[str] = ()) -> Violation | None:
    """The violation, if an `always` clause that is not `excused` does not hold."""
    for clause, how, is_own in breaches(table, excused):
        message = f"the invariant '{clause.id}' {how}: {table.rules.sentence(clause)}"
        hint = "" if is_own else f"if that is meant, add a clause with 'except: {clause.id}'"
        return Violation(Kind.ALWAYS, message, (clause.id,), hint=hint)
    return None


def is_stuck(table: Table, options: Options) -> bool:
    """Whether no legal move carries the game on.

    A move that is open at any time and that bots never make does not carry a game on.
    """
    moves = table.rules.moves
    only_optional = all(moves[name].anytime and moves[name].bots == "never" for name in options)
    return only_optional and not table["match_winners"]


def stuck_violation(table: Table) -> Violation:
    """The violation for a table that is stuck.

    It ends with the move that the newest of the refusing clauses stands against.
    """
    rules, question = table.rules, table.question
    group = "turn" if table["stage"] == "turn" else "setup"
    names = (
        question.moves
        if question
        else [name for name in rules.moves if rules.moves[name].group == group]
    )
    seats = [table.turn] if table["stage"] == "turn" or question else range(table.players)
    refusals: dict[str, Move] = {}
    for name, seat in product(names or rules.moves, seats):
        for move in _attempts(table, name, seat or 0):
            try:
                table.copy().apply(move)
            except (IllegalMove, RuleFault) as refusal:
                refusals.setdefault(refusal.clause, move)
    modules = list(rules.modules)
    depth = {id_: modules.index(rules.clause_set.declared[id_].module) for id_ in refusals}
    implied = table.rules.freedoms.implied
    clauses = sorted(refusals, key=lambda id_: (-depth[id_], refusals[id_].name in implied))
    newest = [id_ for id_ in clauses if depth[id_] == depth[clauses[0]]]
    message = f"seat {table.turn} has no legal move"
    if not question and group == "setup":
        message = "no round can start, as nobody has a legal move"
    hint = "; ".join(f"{id_} refuses {refusals[id_].name}" for id_ in clauses)
    return Violation(
        Kind.STUCK, message, tuple(newest[:3]), (Attempt("do", refusals[newest[0]]),), hint
    )


def fault_violation(table: Table, fault: RuleFault, move: Move | None) -> Violation:
    """The violation for a rule that went wrong as it ran.

    With no move, it was a condition that went wrong, while the legal moves were listed.
    """
    move = move or _faulting_move(table)
    steps = (Attempt("do", move),) if move else ()
    return Violation(
        Kind.FAULT, f"the clause '{fault.clause}' {fault.cause}", (fault.clause,), steps
    )


def _faulting_move(table: Table) -> Move | None:
    for name, seat in product(table.rules.moves, range(table.players)):
        for move in _attempts(table, name, seat):
            try:
                table.is_legal(move)
            except RuleFault:
                return move
    return None


def _attempts(table: Table, name: str, seat: int) -> Iterator[Move]:
    """Ways to make a move that look right to a player, legal or not."""
    values = [
        _guesses(table, seat, argument) for argument in table.rules.plan.moves[name].arguments
    ]
    for arguments in islice(product(*values), _MOST_ATTEMPTS):
        yield table.move_of(name, seat, arguments)


def _guesses(table: Table, seat: int, argument: ArgumentPlan) -> list[Any]:
    hand, of = table["seat.hand"][seat], argument.variable.type
    by_type: dict[types.Type, Any] = {
        types.FLAG: (False, True),
        types.CARD: dict.fromkeys(hand),
        types.CARDS: islice(combinations(hand, argument.declaration.size or 0), _MOST_ATTEMPTS),
        types.COLOR: table.rules.deck.colors_up(
            back=table.program.layout.back_is_up(table.position)
        ),
        types.SEAT: (other for other in range(table.players) if other != seat),
        types.NUMBER: range(10),
    }
    return list(by_type.get(of, of.choices)) or [None]
