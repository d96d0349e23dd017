"""A scenario: a position, some moves, and what must hold after them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from unospec._engines.protocol import Json
from unospec._engines.states import cards_in
from unospec._errors import Place
from unospec._game.move import Move
from unospec._language.deck import Card
from unospec._language.rules import Rules
from unospec._semantics.chance import SHUFFLE


@dataclass(frozen=True, slots=True)
class Given:
    """A quiet position as a file states it: the cards that it names, and where the rest go."""

    players: int
    hands: list[list[str]] | None = None
    discard: list[str] = field(default_factory=list)
    draw: list[str] = field(default_factory=list)
    rest: str = "draw"
    color: str | None = None
    turn: int = 0
    direction: str = "clockwise"
    dealer: int | None = None
    scores: list[int] | None = None
    extra: Json = field(default_factory=dict)
    chance: Json = field(default_factory=dict)

    def is_reachable(self, rules: Rules) -> bool:
        """Whether a game could come to this position. None loses cards from its deck."""
        return self.rest != "out" or self.named_cards(rules) == Counter(rules.deck.counts)

    @property
    def stage(self) -> str:
        return "new" if self.hands is None else "turn" if self.discard else "dealt"

    def named_cards(self, rules: Rules) -> Counter[str]:
        piles = {"hands": self.hands or [], "draw": self.draw, "discard": self.discard}
        return cards_in({**piles, "extra": self.extra}, rules)

    def top_color(self, rules: Rules) -> str | None:
        """The color that the top card gives, if it has one."""
        return self.upper_face(self.discard[0], rules).color if self.discard else None

    def upper_face(self, name: str, rules: Rules) -> Card:
        """The side of a card that is up in this position."""
        card, side = rules.deck.cards[name], rules.names.faces
        turned = side and self.extra.get(side.name, side.initial) == side.type.choices[1]
        return card.back if turned else card

    def position(self, rules: Rules) -> Json:
        """The protocol's position: every field filled in, and the rest of the deck placed."""
        rest = list((Counter(rules.deck.counts) - self.named_cards(rules)).elements())
        position = {
            "stage": self.stage,
            "players": self.players,
            "hands": [list(hand) for hand in self.hands or [[]] * self.players],
            "discard": self.discard + (rest if self.rest == "discard" else []),
            "draw": self.draw + (rest if self.rest == "draw" else []),
            "color": self.color or self.top_color(rules),
            "turn": self.turn,
            "direction": self.direction,
            "dealer": self.players - 1 if self.dealer is None else self.dealer,
            "scores": self.scores or [0] * self.players,
        }
        optional = {"extra": self.extra, "chance": self.chance}
        return position | {key: value for key, value in optional.items() if value}

    @classmethod
    def of_position(cls, position: Json, rules: Rules) -> Given:
        """The shortest way to state a protocol position, or a quiet state with its piles."""
        hands = [list(hand) for hand in position["hands"]]
        players, dealer = len(hands), position.get("dealer")
        whole = cls(
            players,
            hands=hands if any(hands) or position["discard"] else None,
            discard=list(position["discard"]),
            draw=list(position["draw"]),
            turn=position.get("turn") or 0,
            direction=position.get("direction", "clockwise"),
            dealer=None if dealer == players - 1 else dealer,
            scores=list(position["scores"]) if any(position.get("scores", ())) else None,
            extra=position.get("extra", {}),
            chance=position.get("chance", {}),
        )
        if position.get("color") != whole.top_color(rules):
            whole = replace(whole, color=position.get("color"))
        if whole.named_cards(rules) != Counter(rules.deck.counts):
            return replace(whole, rest="out")
        draw = _without_ordered_end(whole.draw, rules)
        discard = whole.discard[:1] + _without_ordered_end(whole.discard[1:], rules)
        if len(whole.discard) - len(discard) > len(whole.draw) - len(draw):
            return replace(whole, discard=discard, rest="discard")
        return replace(whole, draw=draw)


@dataclass(frozen=True, slots=True)
class Attempt:
    """A move that must be made (`do`), must be refused (`reject`), or may be either (`try`)."""

    kind: Literal["do", "reject", "try"]
    move: Move

    def __str__(self) -> str:
        return f"{self.kind}: {self.move}"


@dataclass(frozen=True, slots=True)
class Expectation:
    """Fields of the state. One that has a value per seat is a full list or a map from seat."""

    fields: dict[str, Any]
    variables: dict[str, Any] = field(default_factory=dict)
    """The rules' own state, such as `owed` or `seat.out`, which only the reference can report."""

    def __str__(self) -> str:
        return f"expect: {', '.join([*self.fields, *self.variables])}"


Step = Attempt | Expectation


@dataclass(frozen=True, slots=True)
class Scenario:
    id: str
    title: str
    given: Given
    steps: tuple[Step, ...]
    clauses: tuple[str, ...] = ()
    note: str = ""
    place: Place | None = None

    @property
    def reference_only(self) -> bool:
        """No engine can be told the result of a shuffle."""
        return SHUFFLE in self.given.chance

    def needed_moves(self, rules: Rules) -> list[str]:
        """The moves that an engine must list. It may make a `pass` or an `accept` by itself."""
        attempts = [step for step in self.steps if isinstance(step, Attempt)]
        implied = rules.freedoms.implied
        needed = (step for step in attempts if step.kind != "do" or step.move.name not in implied)
        return list(dict.fromkeys(step.move.name for step in needed))


@dataclass(frozen=True, slots=True)
class ScenarioFile:
    path: Path
    rules: Rules
    scenarios: tuple[Scenario, ...]


def _without_ordered_end(pile: list[str], rules: Rules) -> list[str]:
    """The pile, less the cards at its bottom that already lie in deck order."""
    order = {name: index for index, name in enumerate(rules.deck.counts)}
    keep = max(len(pile) - 1, 0)
    while keep and order[pile[keep - 1]] <= order[pile[keep]]:
        keep -= 1
    return pile[:keep]
