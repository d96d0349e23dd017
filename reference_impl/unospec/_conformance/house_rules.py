"""The shipped house rule that plays as an engine does, where it departs from the rules."""

from __future__ import annotations

from collections.abc import Sequence

from unospec._conformance.identify.changes import Family
from unospec._errors import InputError
from unospec._referee.departure import Departure
from unospec._referee.follower import fits
from unospec._semantics.evaluator import Evaluator


def house_rule_behind(departures: Sequence[Departure]) -> str:
    """A module or a parameter's value under which none of these is a departure, or ''."""
    if not departures:
        return ""
    rules = departures[0].candidate.table.rules
    try:
        family = Family(rules)
        start = family.guess_of(rules.expression)
    except InputError:
        return ""
    guesses = ((change, family.changed(start, change)) for change in family.choices())
    for change, guess in sorted(guesses, key=lambda pair: len(pair[1])):
        changed = family.rules(guess) if guess != start else None
        if changed is None or changed.deck.counts != rules.deck.counts:
            continue
        if all(fits(departure, Evaluator.of(changed)) for departure in departures):
            return f"{change.subject}={change.value}".lower() if change.parameter else change.module
    return ""
