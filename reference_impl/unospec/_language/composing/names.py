"""Everything that the modules of a ruleset declare, under one set of names."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches

from unospec._errors import Problem, shorten, suggest
from unospec._language.composing.composition import Composition
from unospec._language.composing.hidden_names import HiddenNames
from unospec._language.module import (
    Action,
    ChanceTable,
    Clause,
    Definition,
    MoveDeclaration,
    Parameter,
    Rank,
    Reference,
    Setting,
    Trait,
    Variable,
)
from unospec._language.nodes import Spot
from unospec._language.problems import GiveUp
from unospec._language.reading.parser import keywords
from unospec._language.types import COLOR, RANK, Type
from unospec._limits import MOVE_ARGUMENTS, NAMES

CARD_FIELDS = ("color", "rank", "points", "number", "numbered", "back")
LIST_FIELDS = ("size", "first", "bottom", "last", "top", "reversed", "distinct")
SEAT_FIELDS = ("number", "clockwise", "counterclockwise")
GLOBALS = ("seats", "players", "colors")
_BUILT_IN = {
    *GLOBALS,
    "player",
    "card",
    "named",
    *(f"card.{field}" for field in CARD_FIELDS),
    *(f"cards.{field}" for field in LIST_FIELDS),
    *(f"seat.{field}" for field in SEAT_FIELDS),
}
_LISTING_ORDER = ("asked", "turn", "setup", "anytime")


class Names:
    def __init__(
        self,
        composition: Composition,
        hidden: HiddenNames,
        in_force: Iterable[Clause],
        problems: list[Problem],
    ) -> None:
        self.hidden, self._problems = hidden, problems
        self._claimed: dict[str, Spot] = {}
        self.parameters: dict[str, tuple[Parameter, Setting]] = {}
        self.variables: dict[str, Variable] = {}
        self.traits: dict[str, Trait] = {}
        self.definitions: dict[str, Definition | Clause] = {}
        self.cases: dict[str, list[Clause]] = {}
        """The clauses that make each condition hold."""
        self.chance: dict[str, ChanceTable] = {}
        self.moves: dict[str, MoveDeclaration] = {}
        self.actions: dict[str, Action] = {}
        self._pile_owners: dict[str, str] = {}
        for name in composition.modules:
            self._add_module(composition, name)
        for clause in in_force:
            self._add_definition(clause)
        self.moves = dict(
            sorted(self.moves.items(), key=lambda item: _LISTING_ORDER.index(item[1].group))
        )
        groups = [g for m in composition.modules.values() for c in m.clauses for g in c.cards]
        self.ranks: dict[Rank, None] = dict.fromkeys(r for group in groups for r in group.ranks)
        """Those of every loaded module, in the deck or not, and likewise the colors."""
        self.colors = dict.fromkeys(color for group in groups for color in group.colors)
        self.faces = next(
            (variable for variable in self.variables.values() if variable.faces), None
        )
        for variable in self.variables.values():
            self._check_first_value(variable.type, variable.initial, variable.spot)
        for parameter, value in self.parameters.values():
            if parameter.type == RANK and value not in self.ranks:
                message = (
                    f"'{parameter.name}' cannot be '{shorten(str(value))}': no card has that rank"
                )
                hint = suggest(str(value), map(str, self.ranks))
                problems.append(parameter.spot.problem(message, hint))
        for trait in self.traits.values():
            self._check_first_value(trait.type, trait.default, trait.spot)

    def claimed(self, key: str) -> Spot | None:
        """Where something is declared, by its key."""
        return self._claimed.get(key)

    def fields_of(self, subject: str) -> list[str]:
        """The declared fields of a type, or with no subject the plain names."""
        parts = (name.rpartition(".") for name in (*self._claimed, *sorted(_BUILT_IN)))
        return [short for owner, _, short in parts if owner == subject and " " not in short]

    def moves_in_group(self, name: str) -> list[str] | None:
        """The moves that a name such as `turn-moves` stands for. None for any other name."""
        if name not in (f"{group}-moves" for group in _LISTING_ORDER):
            return None
        return [move.name for move in self.moves.values() if f"{move.group}-moves" == name]

    def misspelt_move(self, absent: Reference) -> list[Problem]:
        """The problem with a move that may be another module's, if it looks more like a slip."""
        message = f"there is no move '{shorten(absent.text)}'"
        close = get_close_matches(absent.text[:100], self.moves, n=1, cutoff=0.85)
        return [absent.spot.problem(message, f"did you mean '{move}'?") for move in close]

    def _check_first_value(self, of: Type, value: object, spot: Spot) -> None:
        if of in (COLOR, RANK) and isinstance(value, str):
            known = [str(word) for word in (self.colors if of == COLOR else self.ranks)]
            if value not in known or value.isdigit():
                message = f"'{shorten(value)}' is not {of} of these rules"
                self._problems.append(spot.problem(message, suggest(value, known)))

    def _add_module(self, composition: Composition, name: str) -> None:
        module = self.hidden.module(composition.modules[name])
        for parameter, value in self.hidden.parameters(module):
            if self._claim(parameter.name, parameter.spot):
                self.parameters[parameter.name] = parameter, value
        for variable in module.variables:
            owner = self._pile_owners.get(variable.name)
            restated = variable.is_pile and owner in composition.ancestors[name]
            if restated or self._claim(variable.name, variable.spot):
                self.variables[variable.name] = variable
                if variable.is_pile:
                    self._pile_owners[variable.name] = name
        self.traits |= {t.name: t for t in module.traits if self._claim(f"card.{t.name}", t.spot)}
        self.definitions |= {d.name: d for d in module.definitions if self._claim(d.name, d.spot)}
        self.chance |= {t.name: t for t in module.chance if self._claim(f"table {t.name}", t.spot)}
        self.actions |= {a.name: a for a in module.actions if self._claim(f"step {a.name}", a.spot)}
        for move in module.moves:
            self._add_move(move)

    def _add_move(self, move: MoveDeclaration) -> None:
        if move.steps and not self._claim(f"step {move.name}", move.spot):
            return
        known = self.moves.setdefault(move.name, move) if move.steps else self.moves.get(move.name)
        if known is None:
            message = f"there is no move '{move.name}' to add arguments to"
            self._problems.append(move.spot.problem(message, "a new move needs 'steps'"))
            return
        added = [a for a in move.arguments if self._claim(f"{move.name} of {a.name}", a.spot)]
        if known is not move:
            # What is up to the player comes early, so that a requirement can depend on it.
            arguments = [*known.arguments, *(a for a in added if not a.is_up_to_player)]
            first = next(
                (i for i, argument in enumerate(arguments) if argument.optional), len(arguments)
            )
            arguments[first:first] = (argument for argument in added if argument.is_up_to_player)
            self.moves[move.name] = replace(known, arguments=tuple(arguments))
        if len(self.moves[move.name].arguments) > MOVE_ARGUMENTS:
            message = f"'{move.name}' has more than the limit of {MOVE_ARGUMENTS} arguments"
            raise GiveUp(move.spot.problem(message))

    def _add_definition(self, clause: Clause) -> None:
        if clause.kind == "value" and self._claim(*clause.targets[0]):
            self.definitions[clause.targets[0].text] = clause
        elif clause.kind == "condition":
            name, spot = clause.targets[0]
            if _is_condition(self.definitions.get(name)):
                self.cases.setdefault(name, []).append(clause)
            else:
                conditions = [key for key, it in self.definitions.items() if _is_condition(it)]
                hint = f"give its value with 'as', or declare it; {suggest(name, conditions)}"
                message = f"'{name}' is not under 'conditions'"
                self._problems.append(spot.problem(message, hint.rstrip("; ")))

    def _claim(self, key: str, spot: Spot) -> bool:
        """Whether a name was free to declare. If it was not, that is a problem.

        Keys with a space are apart from the names that expressions see.
        """
        name = key.rpartition(" ")[2]
        if key in _BUILT_IN or key in keywords():
            message = f"'{name}' is a word of the language"
            self._problems.append(spot.problem(message, "choose another name"))
            return False
        if len(self._claimed) >= NAMES:
            raise GiveUp(spot.problem(f"the ruleset declares over the limit of {NAMES:,} names"))
        first = self._claimed.setdefault(key, spot)
        if first is not spot:
            other = first.problem("it is also declared here")
            hint = "rename one, or let a clause 'replace' the other"
            self._problems.append(spot.problem(f"'{name}' is declared twice", hint, other))
        return first is spot


def _is_condition(definition: Definition | Clause | None) -> bool:
    return isinstance(definition, Definition) and definition.formula is None
