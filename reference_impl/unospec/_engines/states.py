"""Comparing protocol states with expectations and with each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from unospec._engines.protocol import Json
from unospec._language.rules import Rules

PER_SEAT = ("hands", "hand_sizes", "scores", "shown")
_UNORDERED = ("hands", "shown", "match_winners")
_SOURCES = {"hand_sizes": "hands", "draw_size": "draw", "discard_size": "discard", "top_not": "top"}


@dataclass(frozen=True, slots=True)
class Difference:
    """One value that is not what it should be. `field` is a path such as `hands[1]`."""

    field: str
    expected: Any
    actual: Any

    def __str__(self) -> str:
        return f"{self.field}: expected {spelled(self.expected)}, got {spelled(self.actual)}"


def spelled(value: object) -> str:
    """A value as a scenario file would write it."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(spelled, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {spelled(each)}" for key, each in value.items()) + "}"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    return str(value)


def source_of(field: str) -> str:
    """The field of the state by which a field of `expect` is judged."""
    return _SOURCES.get(field, field)


def unreported(expected: Json, state: Json) -> list[str]:
    """The fields that the state would need, to be judged on all that is expected."""
    missing = [source_of(field) for field in expected if source_of(field) not in state]
    if "extra" in state:
        missing += [
            f"extra.{key}" for key in expected.get("extra", ()) if key not in state["extra"]
        ]
    return missing


def unmet(expected: Json, state: Json) -> list[Difference]:
    """Where the state departs from the expected fields, among those that it reports."""
    found: list[Difference] = []
    for field, wanted in expected.items():
        if source_of(field) not in state:
            continue
        actual = _measure(field, state[source_of(field)])
        if field == "top_not":
            if actual is None or actual in wanted:
                found.append(Difference("top", f"any card but {', '.join(wanted)}", actual))
        elif field == "extra":
            for key in filter(actual.__contains__, wanted):
                found += _extra_differences(f"extra.{key}", wanted[key], actual[key])
        elif field in PER_SEAT:
            seats = wanted.items() if isinstance(wanted, dict) else enumerate(wanted)
            found += [
                Difference(f"{field}[{seat}]", value, actual[seat])
                for seat, value in seats
                if not _same(field, value, actual[seat])
            ]
        elif not _same(field, wanted, actual):
            found.append(Difference(field, wanted, actual))
    return found


def differences(expected: Json, actual: Json, ignore: Collection[str] = ()) -> list[Difference]:
    """Where two states differ, in the fields that both report. Hands have no order.

    If either draw pile is empty, it may have been refilled in the other state: the two piles
    then need only hold the same cards between them.
    """
    shared = {key: expected[key] for key in expected if key in actual and key not in ignore}
    if _refilled_from(expected, actual) or _refilled_from(actual, expected):
        shared = {key: shared[key] for key in shared if key not in ("draw", "discard")}
    return unmet(shared, actual)


def cards_in(state: Json, rules: Rules) -> Counter[str]:
    """Every card that a state or position shows in a hand or a pile."""
    top = [state["top"]] if state.get("top") else []
    cards = Counter(chain(state.get("draw", ()), state.get("discard", top), *state["hands"]))
    for name, value in state.get("extra", {}).items():
        variable = rules.names.variables.get(name) or rules.names.variables.get(f"seat.{name}")
        if variable and variable.is_pile:
            cards.update(_names(value))
    return cards


def surplus(loaded: Counter[str], state: Json, rules: Rules) -> list[Difference]:
    """Some cards that appear more often than they did at `load`, if the state shows its pile."""
    if "draw" not in state:
        return []
    cards = cards_in(state, rules)
    if cards.items() == loaded.items():
        return []
    return [
        Difference(f"copies of {name}", f"at most {loaded[name]}", count)
        for name, count in cards.items()
        if count > loaded[name]
    ][:3]  # A second deck would take fifty lines.


def _refilled_from(empty: Json, refilled: Json) -> bool:
    """Whether two states could be the same but for a refill, as far as they show their piles."""
    if empty.get("draw") or refilled.get("draw") == [] or refilled.get("discard", [])[1:]:
        return False
    if "draw" in refilled and "discard" in empty:
        return Counter(refilled["draw"]) == Counter(empty["discard"][1:])
    return "draw" in empty or "draw" not in refilled


def _measure(field: str, value: Any) -> Any:
    if field == "hand_sizes":
        return [len(hand) for hand in value]
    return len(value) if field.endswith("_size") else value


def _same(field: str, wanted: Any, actual: Any) -> bool:
    return sorted(wanted) == sorted(actual) if field in _UNORDERED else bool(wanted == actual)


def _extra_differences(path: str, wanted: Any, actual: Any) -> Iterator[Difference]:
    """A map names only the keys or the seats that it is about."""
    if isinstance(wanted, dict) and isinstance(actual, dict | list):
        pairs = actual.items() if isinstance(actual, dict) else enumerate(actual)
        values = {str(key): value for key, value in pairs}
        for key, value in wanted.items():
            yield from _extra_differences(f"{path}[{key}]", value, values.get(str(key)))
    elif wanted != actual:
        yield Difference(path, wanted, actual)


def _names(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _names(each)
