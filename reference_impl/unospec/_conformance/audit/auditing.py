"""A whole log, streamed. Only open games are held in memory; findings wait in a file."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import IO, NamedTuple

from unospec._compiler.dead_clauses import dead_clauses
from unospec._conformance.audit.game import Ending, Game
from unospec._conformance.audit.messages import message_for
from unospec._conformance.evidence import scenarios_for
from unospec._conformance.house_rules import house_rule_behind
from unospec._errors import InputError
from unospec._language.module import TRACED_KINDS, Clause
from unospec._language.rules import Rules
from unospec._referee.departure import Departure, Kind
from unospec._referee.judge import Judge, Verdict
from unospec._referee.rulings import without
from unospec._scenarios.logs.events import Deal, End, Event, GameId
from unospec._scenarios.scenario import Scenario

_KEPT_PER_CLAUSE = 3


class Entry(NamedTuple):
    """One departure in one game."""

    game: GameId
    line: int
    kind: str
    clause: str | None
    advisory: bool
    message: str


@dataclass
class Group:
    """The findings on one clause."""

    clause: Clause | None
    advisory: bool
    sentence: str
    first: list[Entry]
    count: int = 0
    scenario: Scenario | None = None
    house_rule: str = ""
    verdicts: list[Verdict] = field(default_factory=list)
    """Those on its first games."""
    suspects: set[tuple[str, bool]] | None = None
    """The clauses that are suspect in each of its games, with whether a move was refused."""
    absorbed: set[str | None] = field(default_factory=set)
    """The clauses of the smaller groups that this one explains."""


class Audit:
    """`spool` is a scratch file. Past `most_open` games at once, the longest silent is closed."""

    def __init__(self, rules: Rules, spool: IO[str], *, strict: bool, most_open: int) -> None:
        self.rules, self._spool, self._strict, self._most_open = rules, spool, strict, most_open
        self.endings: Counter[Ending] = Counter()
        self.first_lines: dict[Ending, int] = {}
        self.strays = self.first_stray = self.crowded_out = 0
        self._groups: dict[tuple[str | None, bool], Group] = {}
        self._exercised: set[str] = set()
        self._open: dict[GameId, Game] = {}
        self._unseated: set[GameId] = set()
        """The games with a number of players that the rules do not have."""

    def read(self, events: Iterable[tuple[GameId, Event]]) -> None:
        for id_, event in events:
            game = self._open.pop(id_, None)
            if isinstance(event, Deal) and not (id_ and game and game.goes_on_with(event)):
                if game:
                    self._close(game, complete=True)
                game = self._begin(id_, event)
                (self._unseated.discard if game else self._unseated.add)(id_)
            if game is None and id_ in self._unseated:
                self._unseated -= {id_} if isinstance(event, End) else set()
            elif game is None:
                self.strays += 1
                self.first_stray = self.first_stray or event.line
            elif isinstance(event, End):
                self._close(game, complete=True)
            else:
                game.add(event)
                self._open[id_] = game
                if len(self._open) > self._most_open:
                    silent = self._open.pop(next(iter(self._open)))
                    self.crowded_out += self._close(silent, complete=False) is Ending.UNFINISHED
        for game in self._open.values():
            self._close(game, complete=False)
        self._open.clear()
        self._merge_groups()
        for group in self._groups.values():
            examples = [verdict.trials.departure for verdict in group.verdicts]
            if examples and not group.advisory:
                group.house_rule = house_rule_behind(group.verdicts[0], examples)

    @property
    def ok(self) -> bool:
        return not self.endings[Ending.FAULT]

    def groups(self) -> list[Group]:
        """Faults before advisories, the most frequent first."""
        return sorted(self._groups.values(), key=lambda each: (each.advisory, -each.count))

    def findings(self, group: Group) -> Iterator[Entry]:
        self._spool.seek(0)
        found = (Entry(*json.loads(line)) for line in self._spool)
        clause = group.clause.id if group.clause else None
        own = (it for it in found if it.clause in (clause, *group.absorbed))
        return (it._replace(clause=clause) for it in own if it.advisory == group.advisory)

    def unexercised(self) -> list[Clause]:
        """An effect is exercised when it happens, a prohibition when a refusal rests on it."""
        seen = self._exercised | {id_ for id_, _ in self._groups} | dead_clauses(self.rules)
        clauses = (c for c in self.rules.clauses.values() if c.id not in self.rules.checks)
        return [each for each in clauses if each.kind in TRACED_KINDS and each.id not in seen]

    def _close(self, game: Game, *, complete: bool) -> Ending:
        ending = game.close(complete=complete)
        self.endings[ending] += 1
        self.first_lines.setdefault(ending, game.line)
        return ending

    def _merge_groups(self) -> None:
        """One game often has several suspects. The one that other games bear out takes it over."""
        for key, group in sorted(self._groups.items(), key=lambda item: item[1].count):
            for id_, is_refusal in sorted(group.suspects or ()):
                other = self._groups.get((id_, False))
                if (
                    other
                    and other.count > group.count
                    and (id_, is_refusal) in (other.suspects or ())
                ):
                    other.count += group.count
                    other.absorbed |= {key[0], *group.absorbed}
                    del self._groups[key]
                    break

    def _begin(self, id_: GameId, deal: Deal) -> Game | None:
        try:
            return Game(self.rules, deal, partial(self._depart, id_), self._exercised)
        except InputError as error:
            self._record(Entry(id_, deal.line, Kind.ILLEGAL, None, False, f"{error}."), None)
            self.endings[Ending.FAULT] += 1
            return None

    def _depart(self, id_: GameId, game: Game, departure: Departure) -> Ending | None:
        # An engine that departed from a ruling once may keep to it the next time.
        has_left_a_ruling = game.rules is not self.rules and departure.history
        if has_left_a_ruling and game.go_on_under(self.rules, departure):
            return None
        verdict = Judge().verdict(departure, later=list(game.later))
        clause, advisory = verdict.clause, verdict.is_advisory and not self._strict
        name, message = clause.id if clause else None, message_for(departure)
        self._record(Entry(id_, departure.line, departure.kind, name, advisory, message), verdict)
        if not advisory or clause is None:
            return Ending.FAULT
        others = None if clause.kind == "follows" else without(game.rules, clause.id)
        goes_on = departure.candidate.ruling or game.go_on_under(others, departure)
        return None if goes_on else Ending.RULING

    def _record(self, entry: Entry, verdict: Verdict | None) -> None:
        clause, sentence = (verdict.clause, verdict.sentence) if verdict else (None, "")
        key = entry.clause, entry.advisory
        group = self._groups.setdefault(key, Group(clause, entry.advisory, sentence, []))
        group.count += 1
        suspects = {
            (it.id, entry.kind == Kind.REFUSED) for it in (verdict.suspects if verdict else ())
        }
        group.suspects = suspects if group.suspects is None else group.suspects & suspects
        if len(group.first) < _KEPT_PER_CLAUSE:
            group.first.append(entry)
            group.verdicts += filter(None, [verdict])
        self._spool.write(json.dumps(entry) + "\n")
        if verdict and verdict.trials.record and group.scenario is None:
            departure = verdict.trials.departure
            traces = scenarios_for(verdict.trials.record, self.rules, departure)
            # A game that went on without a ruling shows nothing about the rules as they were given.
            if departure.candidate.table.rules is self.rules and (shown := next(traces, None)):
                group.scenario = replace(
                    shown.scenario,
                    id=f"line-{entry.line}",
                    title=self.rules.sentence(clause) if clause else "",
                    clauses=(clause.id,) if clause else (),
                    note=f"Line {entry.line} of the log. {entry.message}",
                )
