"""Following one recorded game, line by line, until its first fault."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from enum import StrEnum

from unospec._compiler.program import Program
from unospec._conformance.audit.faults import Fault, Kind, Reading
from unospec._conformance.audit.passage import follow, starts_passage
from unospec._conformance.audit.stepping import SteeredTable
from unospec._errors import InputError
from unospec._game.loading import check_players
from unospec._game.saving import restore, save
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._scenarios.logs.events import Deal, Event, Leave, Seen
from unospec._scenarios.scenario import Given
from unospec._semantics.errors import RuleFault

_LONGEST_PASSAGE = 1000
_PASSAGES_KEPT = 3


class Ending(StrEnum):
    FINISHED = "finished"
    UNFINISHED = "unfinished"
    FAULT = "fault"
    LEFT = "left"
    """A player left, and play did not go on by the rules."""
    RULING = "ruling"
    """It departed from a ruling in a way that cannot be followed."""
    HIDDEN = "hidden"


class Game:
    """`judge` is told of a fault, and returns how the game ends there, or None to go on."""

    def __init__(
        self, rules: Rules, judge: Callable[[Game, Fault], Ending | None], exercised: set[str]
    ) -> None:
        self.rules, self._judge, self._exercised = rules, judge, exercised
        self.ending: Ending | None = None
        self.line = 0
        """Where it ended early."""
        self._readings: list[Reading] = []
        self._passage: list[Event] = []
        self._history: deque[tuple[list[Reading], list[Event]]] = deque(maxlen=_PASSAGES_KEPT)
        self._somebody_left = False

    def add(self, event: Event) -> None:
        if isinstance(event, Leave):
            self._follow(complete=False, keep_open=True)
            self._somebody_left = True
        elif not self.ending:
            if starts_passage(event) or len(self._passage) >= _LONGEST_PASSAGE:
                self._follow(complete=True)
            if isinstance(event, Deal) and not self._readings:
                self._seat(event)
            self._passage.append(event)

    def goes_on_with(self, deal: Deal) -> bool:
        """Whether a deal starts this game's next round, and not a new game."""
        self._follow(complete=True)
        if deal.scores is not None and not any(deal.scores):
            return False
        if self.ending or not self._readings:
            return bool(self.ending)
        table = self._readings[0].table
        if table["stage"] != "over" or table.players != len(deal.hands):
            if self._somebody_left and deal.scores is None:
                self._stop(Ending.LEFT, deal.line)
            return bool(self.ending)
        if table["match_winners"] and deal.scores is None:
            # The next match starts from nothing, unless the server keeps running totals.
            totals = (None, list(table["seat.score"]))
            self._readings = [self._undealt(deal._replace(scores=each)) for each in totals]
        elif table["match_winners"]:
            return False
        elif deal.scores is not None:
            self._passage.append(Seen(deal.line, {"scores": deal.scores}))
        return True

    def close(self, *, complete: bool) -> Ending:
        """Unless the record is `complete`, the cards for its last move may be still to come."""
        self._follow(complete=complete)
        over = self._readings and self._readings[0].table["stage"] == "over"
        self.ending = self.ending or (Ending.FINISHED if over else Ending.UNFINISHED)
        return self.ending

    def go_on_under(self, rules: Rules) -> bool:
        """After a fault: play on under other rules, if they explain the latest passages."""
        program = Program.of(rules, traced=True)
        saved = (save(each.table.program, each.table.position) for each in self._history[0][0])
        readings = [Reading(SteeredTable(program, restore(program, each))) for each in saved]
        for _, events in self._history:
            try:
                result = follow(readings, events, set())
            except RuleFault:  # Without a ruling, the rules may have no answer at all.
                return False
            if isinstance(result, Fault):
                return False
            readings = result
        self.rules, self._readings = rules, readings
        self._history.clear()
        return True

    def _seat(self, deal: Deal) -> None:
        try:
            check_players(self.rules, len(deal.hands))
        except InputError as error:
            self._end(Fault(deal.line, Kind.ILLEGAL, f"{error}."))
        else:
            self._readings = [self._undealt(deal)]

    def _undealt(self, deal: Deal) -> Reading:
        given = Given(len(deal.hands), dealer=deal.dealer, scores=deal.scores)
        table = Table.load(self.rules, given.position(self.rules), traced=True)
        return Reading(SteeredTable.of(table))

    def _follow(self, *, complete: bool, keep_open: bool = False) -> None:
        if self.ending or not self._passage:
            return
        events = self._passage
        result = follow(self._readings, events, self._exercised)
        unfinished = isinstance(result, Fault) and result.incomplete and not complete
        if keep_open and (unfinished or not isinstance(result, Fault)):
            return
        self._history.append((self._readings, events))
        self._passage = []
        if not isinstance(result, Fault):
            self._readings = result
        elif unfinished and not _names_a_winner(events):
            self.ending = Ending.UNFINISHED
        else:
            self._end(result)

    def _end(self, fault: Fault) -> None:
        if fault.kind is Kind.HIDDEN:
            self._stop(Ending.HIDDEN, fault.line)
        elif ending := Ending.LEFT if self._somebody_left else self._judge(self, fault):
            self._stop(ending, fault.line)

    def _stop(self, ending: Ending, line: int) -> None:
        self.ending, self.line, self._readings, self._passage = ending, line, [], []
        self._history.clear()


def _names_a_winner(events: Sequence[Event]) -> bool:
    return any(isinstance(e, Seen) and e.fields.get("winner") is not None for e in events)
