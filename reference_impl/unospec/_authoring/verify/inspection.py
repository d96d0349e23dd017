"""One game, watched move by move."""

from __future__ import annotations

from dataclasses import replace

from unospec._authoring.verify import invariants, order
from unospec._authoring.verify.ending import ending_trouble
from unospec._authoring.verify.violation import Kind, Violation
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._scenarios.scenario import Attempt, Expectation, Step
from unospec._search.departures import Parting, first_parting, follow, other_choices
from unospec._search.game import Chooser, Game, legal_options
from unospec._semantics.errors import RuleFault

Case = tuple[Game, Violation]


class Inspector:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.reversed = order.reversed_rules(rules)
        self.applied: set[str] = set()
        """The clauses that have acted or refused, and the moves that have been made."""
        self.moves = 0

    def inspect(self, game: Game, choose: Chooser, patience: int) -> Case | None:
        """With no `patience`, it is not asked whether the round can end."""
        table, made = game.table(self.rules, traced=True), list[Move]()
        twin = game.table(self.reversed) if self.reversed else None
        violation = self._watch(table, twin, choose, made)
        self._note_applied(table)
        self.moves += len(made)
        if violation is None and patience:
            violation = ending_trouble(table, patience)
        return (replace(game, moves=tuple(made)), violation) if violation else None

    def with_culprits(self, game: Game, violation: Violation) -> Violation:
        """Name the two effects whose exchange first changes the game."""
        for (one, other), rules in order.stages(self.rules):
            if first_parting(game, game.table(self.rules, traced=True), game.table(rules)):
                message = f"'{one}' clashes with '{other}': it matters which of them runs first"
                hint = (
                    f"settle it with 'before: {other}' on the one, or 'before: {one}' on the other"
                )
                return replace(violation, message=message, clauses=(one, other), hint=hint)
        return violation

    def _watch(
        self, table: Table, twin: Table | None, choose: Chooser, made: list[Move]
    ) -> Violation | None:
        cards = invariants.census(table)
        while True:
            move = None
            try:
                options = legal_options(table)
                self._note_applied(table)
                if invariants.is_stuck(table, options):
                    return invariants.stuck_trouble(table)
                if twin and (parting := other_choices(table, twin, options)):
                    return _order_trouble(parting)
                if (move := choose(table, options)) is None:
                    return None
                table.apply(move)
            except RuleFault as fault:
                return invariants.fault_trouble(table, fault, move)
            made.append(move)
            self.applied.add(self.rules.moves[move.name].clause)
            if violation := invariants.card_trouble(table, cards):
                return violation
            if twin and (parting := follow(table, twin, move)):
                if not parting.outcomes[1].made:
                    made.pop()
                return _order_trouble(parting)

    def _note_applied(self, table: Table) -> None:
        self.applied.update(table.applied(), table.program.applied)
        table.program.applied.clear()


def whole_game(game: Game, violation: Violation) -> Game:
    """With the move that went wrong, which a replay needs in order to go wrong again."""
    last = violation.last_steps[:1] if violation.kind in (Kind.FAULT, Kind.ORDER) else ()
    return replace(game, moves=(*game.moves, *(s.move for s in last if isinstance(s, Attempt))))


def _order_trouble(parting: Parting) -> Violation:
    """The scenario expects what the other order gives."""
    _, other = parting.outcomes
    step: Step = Expectation(other.fields)
    if not other.fields:
        step = Attempt("do" if other.made else "reject", parting.move)
    return Violation(Kind.ORDER, "the order of two modules' effects matters", last_steps=(step,))
