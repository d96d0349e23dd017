"""Reading a log line by line. Whether what it says is legal is not asked here."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any, NoReturn

from unospec import _limits
from unospec._compiler.rulesets import load_rules
from unospec._engines.protocol import Json, read_message
from unospec._errors import InputError, Place, Problem, shorten, suggest
from unospec._files.text import read_lines
from unospec._game.move import Move, Value
from unospec._game.watching import Rolled
from unospec._language import types
from unospec._language.rules import Rules
from unospec._scenarios.logs import events
from unospec._scenarios.logs.events import Event, GameId

_EVENTS = ("log", "deal", "move", "cards", "chance", "state", "timeout", "leave", "end")
_HEADER = '{"event":"log","version":1}'
_LONGEST_ID = 200
_SPELLINGS_KEPT = 4096


class Log:
    """A file whose first line has been read. It can be gone through any number of times."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.cut_short = 0
        """The number of the last line, if that has been found to be incomplete."""
        first = next(self._messages(), None)
        if first is None:
            raise InputError(Problem("the log is empty", Place(str(path))))
        self._header = first
        if str(first.message.get("event")).lower() != "log":
            first.fail("a log starts with a line that gives its version", f"add {_HEADER}")
        first.check_version()

    def claimed_rules(self) -> Rules:
        """What the first line says was played. Files are looked for beside the log, then here."""
        expression = self._header.optional("rules", self._header.text) or "official"
        with suppress(InputError):
            return load_rules(expression, self.path.parent)
        try:
            return load_rules(expression)
        except InputError as error:
            why = error.problems[0].message
            self._header.fail(f"its rules cannot be loaded: {why}", key="rules")

    def events(self, known: Callable[[], Iterator[Rules]]) -> Iterator[tuple[GameId, Event]]:
        """A card or a move is known if any of these rulesets has it. Most need only the first."""
        words = _Words(known)
        for line in self._messages():
            game = line.optional("game", line.game_id)
            for event in line.read(words):
                yield game, event

    def holds_no_game(self) -> InputError:
        hint = "each game starts with a line whose event is 'deal'"
        return InputError(Problem("the log holds no game", Place(str(self.path)), hint))

    def _messages(self) -> Iterator[_Line]:
        name = str(self.path)
        lines = enumerate(read_lines(self.path, _limits.PROTOCOL_LINE_BYTES), 1)
        filled = ((number, text) for number, text in lines if text.strip(" \t\x1a"))
        for count, (number, text) in enumerate(filled):
            try:
                message = read_message(text)
            except ValueError as error:
                column, unfinished = _where_json_fails(text)
                if count and unfinished and next(filled, None) is None:
                    self.cut_short = number
                    return
                hint = "a log has one whole JSON object on each line"
                place = Place(name, number, column, text)
                raise InputError(Problem(f"this line {error}", place, hint)) from None
            yield _Line(name, number, text, message)


def _where_json_fails(text: str) -> tuple[int, bool]:
    """The column, and whether the line could be the start of an object."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        ran_out = error.msg.startswith("Unterminated") or not set(text[error.pos :]) & set(",]}")
        return error.colno, ran_out and error.msg != "Extra data" and text.lstrip()[0] == "{"
    except (ValueError, RecursionError):
        pass
    return 1, False


class _Words:
    def __init__(self, known: Callable[[], Iterator[Rules]]) -> None:
        self._known, self.first = known, next(known())
        self._cards = {name: name for name in self.first.deck.cards}

    def card(self, text: str) -> str | None:
        if name := self._cards.get(text):
            return name
        name = next(filter(None, (rules.deck.resolve(text) for rules in self._known())), None)
        if name and len(self._cards) < _SPELLINGS_KEPT:
            self._cards[text] = name
        return name

    def with_move(self, name: str) -> Rules | None:
        return next((rules for rules in self._known() if name in rules.moves), None)


class _Line:
    def __init__(self, file: str, number: int, source: str, message: Json) -> None:
        self._file, self._number, self._source, self.message = file, number, source, message

    def fail(self, message: str, hint: str = "", key: str = "") -> NoReturn:
        column = self._source.find(json.dumps(key)) + 1 if key else 1
        place = Place(self._file, self._number, column or 1, self._source)
        raise InputError(Problem(message, place, hint))

    def check_version(self) -> None:
        version = self.required("version", self.number)
        if version != events.VERSION:
            message = f"this log has version {version}; this release reads {events.VERSION}"
            self.fail(message, key="version")

    def read(self, words: _Words) -> Sequence[Event]:
        self._words = words
        kind = self.required("event", self.word)
        if kind not in _EVENTS:
            self.fail(f"there is no event '{shorten(kind)}'", suggest(kind, _EVENTS), "event")
        event = self._event(kind)
        read = self.required if kind == "state" else self.optional
        fields = read("state", self.state)
        found = [event] if event else []
        if fields:
            found.insert(0 if kind == "end" else 1, events.Seen(self._number, fields))
        return found

    def _event(self, kind: str) -> Event | None:
        line = self._number
        match kind:
            case "move":
                return self._move()
            case "cards":
                seat = self.optional("seat", self.seat)
                return events.Cards(line, seat, self.required("cards", self.cards))
            case "deal":
                return self._deal()
            case "chance":
                device = self.required("device", self.word)
                return Rolled(line, device, self.required("outcome", self.outcome))
            case "timeout":
                return events.Timeout(line, self.required("seat", self.seat))
            case "leave":
                return events.Leave(line)
            case "end":
                return events.End(line)
            case "log":
                self.check_version()
        return None

    def _deal(self) -> events.Deal:
        hands, dealer = self.required("hands", self.hands), self.required("dealer", self.seat)
        scores = self.optional("scores", self.numbers)
        if dealer >= len(hands):
            self.fail(f"'dealer' is {dealer}, but {len(hands)} hands are dealt", key="dealer")
        if scores is not None and len(scores) != len(hands):
            self.fail(f"'scores' has {len(scores)} entries for {len(hands)} hands", key="scores")
        return events.Deal(
            self._number, dealer, hands, self.required("opening", self.cards), scores
        )

    def _move(self) -> events.Moved | None:
        seat, name = self.required("seat", self.seat), self.required("move", self.word)
        name = name.replace("_", "-")
        rules = self._words.with_move(name)
        if rules is None:
            hint = suggest(name, self._words.first.moves)
            self.fail(f"there is no move '{shorten(name)}'", hint, "move")
        if rules.moves[name].group == "setup":  # The `deal` event tells all that came of it.
            return None
        arguments: dict[str, Value] = {}
        for plan in rules.plan.moves[name].arguments:
            key, declared = plan.declaration.name, plan.declaration
            read = self.required if declared.is_always_given else self.optional
            if (value := read(key, self._reader(plan.variable.type))) not in (None, False) or (
                type(value) is int
            ):
                arguments[key] = tuple(value) if isinstance(value, list) else value
        rejected = self.message.get("rejected")
        refused = rejected is not None and rejected is not False
        return events.Moved(self._number, Move(seat, name, arguments), refused)

    def _reader(self, of: types.Type) -> Callable[[str, Any], Any]:
        if of == types.CARDS:
            return self.cards
        by_kind = {"card": self.card, "flag": self.flag, "seat": self.number, "number": self.number}
        return by_kind.get(of.kind, self.outcome)

    def required(self, key: str, read: Callable[[str, Any], Any]) -> Any:
        if (value := self.message.get(key)) is None:
            close = suggest(key, (field for field in self.message if field not in _FIELDS))
            hint = f"it is written '{key}'" if close.startswith("did you mean") else ""
            self.fail(f"this line needs '{key}'", hint)
        return read(key, value)

    def optional(self, key: str, read: Callable[[str, Any], Any]) -> Any:
        value = self.message.get(key)
        return None if value is None else read(key, value)

    def _must_be(self, key: str, wanted: str, value: object) -> NoReturn:
        self.fail(f"'{key}' must be {wanted}, not {shorten(json.dumps(value))}", key=key)

    def text(self, key: str, value: Any) -> str:
        return value if isinstance(value, str) else self._must_be(key, "a string", value)

    def word(self, key: str, value: Any) -> str:
        return self.text(key, value).strip().lower()

    def flag(self, key: str, value: Any) -> bool:
        return value if isinstance(value, bool) else self._must_be(key, "true or false", value)

    def number(self, key: str, value: Any) -> int:
        whole = type(value) is int or (type(value) is float and value.is_integer())
        if not whole or abs(value) > _limits.NUMBER:
            self._must_be(key, f"a whole number up to {_limits.NUMBER:,}", value)
        return int(value)

    def seat(self, key: str, value: Any) -> int:
        if type(value) not in (int, float) or value not in range(_limits.SEATS):
            self._must_be(key, "a seat's number, counted from 0", value)
        return int(value)

    def outcome(self, key: str, value: Any) -> int | str:
        return self.word(key, value) if isinstance(value, str) else self.number(key, value)

    def game_id(self, key: str, value: Any) -> GameId:
        if type(value) not in (str, int) or len(str(value)) > _LONGEST_ID:
            self._must_be(key, f"a string or a number of at most {_LONGEST_ID} characters", value)
        return str(value)

    def card(self, key: str, value: Any) -> str:
        if not isinstance(value, str):
            self._must_be(key, "a card's name", value)
        if (name := self._words.card(value)) is None:
            hint = suggest(value, self._words.first.deck.cards)
            self.fail(f"there is no card '{shorten(value)}'", hint, value)
        return name

    def _each(self, key: str, value: Any, read: Callable[[str, Any], Any], of: str) -> list[Any]:
        if not isinstance(value, list) or len(value) > _limits.DECK_CARDS:
            self._must_be(key, f"a list of {of}", value)
        return [read(key, item) for item in value]

    def cards(self, key: str, value: Any) -> list[str]:
        return self._each(key, [value] if isinstance(value, str) else value, self.card, "cards")

    def numbers(self, key: str, value: Any) -> list[int]:
        return self._each(key, value, self.number, "numbers")

    def hands(self, key: str, value: Any) -> list[list[str]]:
        if not isinstance(value, list) or not all(isinstance(hand, list) for hand in value):
            self._must_be(key, "a list of cards for each seat", value)
        hands = [self.cards(key, hand) for hand in value[: _limits.SEATS + 1]]
        if len(hands) > _limits.SEATS or len(list(chain(*hands))) > _limits.DECK_CARDS:
            limits = f"{_limits.SEATS} seats and {_limits.DECK_CARDS:,} cards"
            self.fail(f"'{key}' is past the limit of {limits}", key=key)
        return hands

    def state(self, key: str, value: Any) -> Json:
        if not isinstance(value, dict):
            self._must_be(key, "an object", value)
        return {
            name: None if given is None else _STATE[name](self, name, given)
            for name, given in value.items()
            if name in _STATE and (given is not None or name == "winner")
        }


_STATE: dict[str, Callable[[_Line, str, Any], Any]] = {
    "hands": _Line.hands,
    "top": _Line.card,
    **dict.fromkeys(("color", "direction"), _Line.word),
    **dict.fromkeys(("turn", "dealer", "winner", "points"), _Line.number),
    **dict.fromkeys(("hand_sizes", "scores", "match_winners"), _Line.numbers),
}
_FIELDS = ("game", "event", "seat", "move", "state", "hands", "dealer", "scores")
