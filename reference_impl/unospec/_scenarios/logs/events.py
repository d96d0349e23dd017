"""What one line of a log says. `line` counts from 1."""

from __future__ import annotations

from typing import NamedTuple

from unospec._engines.protocol import Json
from unospec._game.move import Move
from unospec._game.watching import Rolled

VERSION = 1
GameId = str | None


class Deal(NamedTuple):
    line: int
    dealer: int
    hands: list[list[str]]
    opening: list[str]
    scores: list[int] | None


class Moved(NamedTuple):
    line: int
    move: Move
    rejected: bool


class Cards(NamedTuple):
    line: int
    seat: int | None
    cards: list[str]


class Seen(NamedTuple):
    """Fields of the state, as a scenario's `expect` names them."""

    line: int
    fields: Json


class Timeout(NamedTuple):
    line: int
    seat: int


class Leave(NamedTuple):
    line: int


class End(NamedTuple):
    line: int


Event = Deal | Moved | Cards | Rolled | Seen | Timeout | Leave | End
