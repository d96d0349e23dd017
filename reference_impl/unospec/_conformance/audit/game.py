"""One recorded game, cut into passages for the referee, until its first fault."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from enum import StrEnum

from unospec._compiler.program import Program
from unospec._game.loading import check_players
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._referee.candidate import Candidate
from unospec._referee.departure import Departure, Kind
from unospec._referee.follower import Follower, replayed
from unospec._referee.passage import narrow
from unospec._scenarios.logs.events import Deal, Event, Leave, Moved, Seen, Timeout
from unospec._scenarios.scenario import Given

_LONGEST_PASSAGE = 1000
_PASSAGES_AHEAD = 2
"""What follows a fault often tells its cause, so the referee stays this far behind the log."""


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
    """`judge` is told of a departure, and returns how the game ends there, or None to go on.

    Raises InputError if the rules do not seat the players of the first deal.
    """

    def __init__(
        self,
        rules: Rules,
        deal: Deal,
        judge: Callable[[Game, Departure], Ending | None],
        exercised: set[str],
    ) -> None:
        check_players(rules, len(deal.hands))
        self.rules, self._judge, self._exercised = rules, judge, exercised
        self.ending: Ending | None = None
        self.line = 0
        """Where it ended early."""
        self.later: deque[list[Event]] = deque()
        """The passages that have been read, and not yet followed."""
        self._follower = Follower([self._undealt(deal)])
        self._somebody_left = False

    def add(self, event: Event) -> None:
        if isinstance(event, Leave):
            self._catch_up(behind=1)
            if (last := self._departure_in_last()) and not last.incomplete:
                self._catch_up()
            self._somebody_left = True
        elif not self.ending:
            if not self.later or self._starts_passage(event):
                self.later.append([])
            self.later[-1].append(event)
            self._catch_up(behind=_PASSAGES_AHEAD + 1)

    def goes_on_with(self, deal: Deal) -> bool:
        """Whether a deal starts this game's next round, and not a new game."""
        self._catch_up()
        if deal.scores is not None and not any(deal.scores):
            return False
        if self.ending:
            return True
        table = self._follower.table
        if table["stage"] != "over" or table.players != len(deal.hands):
            if self._somebody_left and deal.scores is None:
                self._stop(Ending.LEFT, deal.line)
            return bool(self.ending)
        if table["match_winners"] and deal.scores is None:
            # The next match starts from nothing, unless the server keeps running totals.
            totals = (None, list(table["seat.score"]))
            self._follower = Follower(self._undealt(deal._replace(scores=it)) for it in totals)
        elif table["match_winners"]:
            return False
        elif deal.scores is not None:
            self.later.append([Seen(deal.line, {"scores": deal.scores})])
        return True

    def close(self, *, complete: bool) -> Ending:
        """Unless the record is `complete`, the cards for its last move may be still to come."""
        self._catch_up(behind=0 if complete else 1)
        last = self._departure_in_last()
        if last and last.incomplete and not _names_a_winner(self.later[0]):
            self.ending = Ending.UNFINISHED
        self._catch_up()
        is_over = not self.ending and self._follower.table["stage"] == "over"
        self.ending = self.ending or (Ending.FINISHED if is_over else Ending.UNFINISHED)
        return self.ending

    def go_on_under(self, rules: Rules | None, departure: Departure) -> bool:
        """Play on under other rules, if they explain a departure."""
        if rules is None:
            return False
        follower, reached, _ = replayed(departure, Program.of(rules, traced=True))
        if reached > 0:
            self.rules, self._follower = rules, Follower(follower.candidates)
        return reached > 0

    def _starts_passage(self, event: Event) -> bool:
        """An `accept` does not, since an engine may give its cards before it or after."""
        if len(self.later[-1]) >= _LONGEST_PASSAGE:
            return True
        if isinstance(event, Moved):
            return not event.rejected and event.move.name not in self.rules.freedoms.sent_as
        return isinstance(event, Deal | Timeout)

    def _undealt(self, deal: Deal) -> Candidate:
        given = Given(len(deal.hands), dealer=deal.dealer, scores=deal.scores)
        table = Table.load(self.rules, given.position(self.rules), traced=True)
        return Candidate(table, shuffled=True)

    def _departure_in_last(self) -> Departure | None:
        """That of the one passage that is left, as far as it has been read."""
        result = narrow(self._follower.candidates, self.later[0], None) if self.later else None
        return result if isinstance(result, Departure) else None

    def _catch_up(self, behind: int = 0) -> None:
        while len(self.later) > behind and not self.ending:
            events = self.later.popleft()
            if departure := self._follower.follow(events):
                self._end(departure)
            if not self.ending:
                self._note_exercised()

    def _note_exercised(self) -> None:
        candidate = self._follower.candidates[0]
        for step in candidate.steps[-1 - len(candidate.implied) - _PASSAGES_AHEAD :]:
            self._exercised.update(step.applied)
        self._exercised.update(candidate.refusals)

    def _end(self, departure: Departure) -> None:
        if departure.kind is Kind.HIDDEN:
            self._stop(Ending.HIDDEN, departure.line)
        elif ending := Ending.LEFT if self._somebody_left else self._judge(self, departure):
            self._stop(ending, departure.line)

    def _stop(self, ending: Ending, line: int) -> None:
        self.ending, self.line, self._follower = ending, line, Follower(())
        self.later.clear()


def _names_a_winner(events: Sequence[Event]) -> bool:
    return any(isinstance(it, Seen) and it.fields.get("winner") is not None for it in events)
