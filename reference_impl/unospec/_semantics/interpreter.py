"""What the evaluator and the compiler both offer: a ruleset's moves, as functions."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from unospec._language.rules import Rules
from unospec._semantics.chance import Chance
from unospec._semantics.position import Layout, Position

Function = Callable[..., Any]
"""Takes the position and the player first. After a RuleFault the position is spoiled."""


class Interpreter(ABC):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.layout = Layout(rules)
        self.applied: list[str] = []
        """Each clause whose condition held, in order, if this interpreter keeps a trace."""

    @abstractmethod
    def judge(self, move: str) -> Function:
        """Given the arguments, None for a missing one: a Refusal, or the arguments that count."""

    @abstractmethod
    def options(self, move: str) -> Function:
        """Lists every legal tuple of arguments."""

    @abstractmethod
    def make(self, move: str) -> Function:
        """Given legal arguments, makes the move in place."""

    def shuffled(self, players: int, seed: int, dealer: int) -> Position:
        """The position before the deal."""
        slots, chance = self.layout.slots, Chance(seed)
        position = self.layout.empty(players, chance)
        position[slots["dealer"]] = dealer
        position[slots["turn"]] = (dealer + 1) % players
        position[slots["draw_pile"]] += self.rules.deck.in_order
        chance.shuffle(position[slots["draw_pile"]])
        return position

    def dealt(self, players: int, seed: int) -> Position:
        """Dealt by the last seat, without asking whether that is legal."""
        position = self.shuffled(players, seed, players - 1)
        self.make("deal")(position, players - 1)
        return position
