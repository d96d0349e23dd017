"""Asking the player for a move, by number or in words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import TypeVar

from rich.text import Text

from unospec._cli.play.screen import Screen
from unospec._errors import InputError
from unospec._game.move import Move, parse_move
from unospec._game.solo import MOST_SELECTIONS_OFFERED
from unospec._game.telling import YOU
from unospec._language.rules import Rules

_T = TypeVar("_T")
_HELP = "Type a number, or a move in words such as 'play red 7' or 'draw'. 'quit' leaves the game."


class Quit(Exception):
    """The player has left the game."""


def read_line(prompt: str) -> str:
    try:
        line = input(prompt).strip().lower()
    except EOFError:
        print()
        raise Quit from None
    if line in ("q", "quit", "exit"):
        raise Quit
    return line


class Prompt:
    """The menu of legal moves, and the reading of the answer."""

    def __init__(self, rules: Rules, screen: Screen) -> None:
        self._rules, self._screen = rules, screen

    def choose(self, legal: Sequence[Move], hand: Sequence[str], *, may_wait: bool) -> Move | None:
        """A move, which may be illegal if it was typed. None is to let the others play on."""
        heads: dict[Move, list[Move]] = {}
        kinds = Counter(head.name for head in {_head(move) for move in legal})
        crowded = {name for name, count in kinds.items() if count > MOST_SELECTIONS_OFFERED}
        for move in self._in_the_order_of_the_hand(legal):
            heads.setdefault(_head(move, crowded), []).append(move)
        self._screen.menu([self._screen.move(head) for head in heads])
        while True:
            line = read_line("Your move, or Enter to wait: " if may_wait else "Your move: ")
            if not line and may_wait:
                return None
            if (head := _numbered(line, list(heads)) or self._typed(line, hand)) is None:
                continue
            return self._finish(heads[head], hand) if head in heads else head

    def _in_the_order_of_the_hand(self, legal: Sequence[Move]) -> Iterator[Move]:
        for _, kind in groupby(legal, key=lambda move: move.name):
            moves = list(kind)
            if all("card" in move.arguments for move in moves):
                place = self._screen.teller.place_in_hand
                moves.sort(key=lambda move: place(str(move.arguments["card"])))
            yield from moves

    def _finish(self, ways: list[Move], hand: Sequence[str]) -> Move:
        """Settle the remaining arguments one at a time."""
        for name in dict.fromkeys(name for move in reversed(ways) for name in move.arguments):
            values = list(dict.fromkeys(move.arguments.get(name) for move in ways))
            values.sort(key=lambda value: value is None)
            if len(values) > MOST_SELECTIONS_OFFERED and isinstance(values[0], tuple):
                ways = _with_selection(ways, name, self._select(name, values, hand))
            elif len(values) > 1:
                value = self._pick(name, values)
                ways = [move for move in ways if move.arguments.get(name) == value]
        return ways[0]

    def _select(self, name: str, listed: Sequence[object], hand: Sequence[str]) -> tuple[str, ...]:
        """Any cards, since not every legal selection is listed. The rules judge them later."""
        offered = [card for cards in listed if isinstance(cards, tuple) for card in cards]
        names = dict.fromkeys([*offered, *hand] if set(offered) <= set(hand) else offered)
        cards = sorted(names, key=self._screen.teller.place_in_hand)
        self._screen.menu([self._screen.cards([card]) for card in cards])
        leave = ", or Enter for none" if None in listed else ""
        while True:
            words = read_line(f"{name.capitalize()}? Their numbers in order{leave}: ")
            picked = [_numbered(word, cards) for word in words.replace(",", " ").split()]
            if (picked or leave) and all(picked):
                return tuple(filter(None, picked))
            self._screen.say(f"Type numbers from 1 to {len(cards)}, as in '2 1'.", style="yellow")

    def _pick(self, name: str, values: Sequence[object]) -> object:
        screen = self._screen
        entries = [
            Text(f"no {name}")
            if value is None
            else screen.argument(screen.teller.detail(name, value))
            for value in values
        ]
        self._screen.menu(entries)
        words = {str(name if choice is True else choice): [choice] for choice in values}
        while True:
            line = read_line(f"{name.capitalize()}? ")
            if picked := _numbered(line, [[choice] for choice in values]) or words.get(line):
                return picked[0]
            self._screen.say(f"Type a number from 1 to {len(values)}.", style="yellow")

    def _typed(self, line: str, hand: Sequence[str]) -> Move | None:
        if line in ("", "?", "help") or line.isdecimal():
            self._screen.say(_HELP, style="yellow")
            return None
        verb = line.split()[0]
        text = line if verb in self._rules.moves else f"play {line}"
        try:
            return parse_move(f"{YOU} {self._with_full_names(text, hand)}", self._rules)
        except InputError as error:
            self._screen.say(f"{error}\n{_HELP}", style="yellow")
            return None

    def _with_full_names(self, text: str, hand: Sequence[str]) -> str:
        """The text with a two-sided card's whole name in place of the face that the player sees."""
        joined = re.sub(r"\s+", " ", text)
        for name in hand if self._rules.deck.two_sided else ():
            face = self._screen.teller.face(name).face.replace("-", "[ _-]")
            joined, found = re.subn(rf"(?<=^play ){face}(?=$| )(?! draw)", name, joined)
            if found:
                break
        return joined


def _head(move: Move, crowded: Container[str] = ()) -> Move:
    """A move with its first argument only, unless that is one of too many selections."""
    first = dict(list(move.arguments.items())[:1])
    is_selection = any(isinstance(value, tuple) for value in first.values())
    return Move(move.seat, move.name, {} if is_selection and move.name in crowded else first)


def _with_selection(ways: list[Move], name: str, cards: tuple[str, ...]) -> list[Move]:
    """The ways that have these cards. If none is listed, those most like them are given them."""

    def likeness(move: Move) -> tuple[bool, ...]:
        listed = move.arguments.get(name)
        given = listed if isinstance(listed, tuple) else ()
        return given == cards, len(given) == len(cards), given[-1:] == cards[-1:]

    best = max(map(likeness, ways))
    chosen = {name: cards} if cards else {}
    alike = (move for move in ways if likeness(move) == best)
    return list(dict.fromkeys(replace(m, arguments={**m.arguments, **chosen}) for m in alike))


def _numbered(line: str, entries: Sequence[_T]) -> _T | None:
    is_number = line.isdecimal() and len(line) < 9 and 0 < int(line) <= len(entries)
    return entries[int(line) - 1] if is_number else None
