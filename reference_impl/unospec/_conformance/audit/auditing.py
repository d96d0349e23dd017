"""A whole log, streamed. Only open games are held in memory; findings wait in a file."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import IO, NamedTuple

from unospec._compiler.dead_clauses import dead_clauses
from unospec._conformance.audit.blame import blamed, restaged
from unospec._conformance.audit.faults import Fault
from unospec._conformance.audit.game import Ending, Game
from unospec._conformance.audit.rulings import rulings_behind
from unospec._conformance.coverage import without
from unospec._language.module import TRACED_KINDS, Clause
from unospec._language.rules import Rules
from unospec._scenarios.logs.events import Deal, End, Event, GameId
from unospec._scenarios.scenario import Scenario
from unospec._scenarios.trace import Trace

_KEPT_PER_CLAUSE = 3


class Finding(NamedTuple):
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
    first: list[Finding]
    count: int = 0
    scenario: Scenario | None = None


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

    def read(self, events: Iterable[tuple[GameId, Event]]) -> None:
        for id_, event in events:
            game = self._open.pop(id_, None)
            if isinstance(event, Deal) and not (id_ and game and game.goes_on_with(event)):
                if game:
                    self._close(game, complete=True)
                game = Game(self.rules, partial(self._judge, id_), self._exercised)
            if game is None:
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

    @property
    def ok(self) -> bool:
        return not self.endings[Ending.FAULT]

    def groups(self) -> list[Group]:
        """Faults before advisories, the most frequent first."""
        return sorted(self._groups.values(), key=lambda each: (each.advisory, -each.count))

    def findings(self, group: Group) -> Iterator[Finding]:
        self._spool.seek(0)
        found = (Finding(*json.loads(line)) for line in self._spool)
        key = group.clause and group.clause.id, group.advisory
        return (each for each in found if (each.clause, each.advisory) == key)

    def unexercised(self) -> list[Clause]:
        """An effect is exercised when it happens, a prohibition when a refusal rests on it."""
        seen = self._exercised | {id_ for id_, _ in self._groups} | dead_clauses(self.rules)
        clauses = self.rules.clauses.values()
        return [each for each in clauses if each.kind in TRACED_KINDS and each.id not in seen]

    def _close(self, game: Game, *, complete: bool) -> Ending:
        ending = game.close(complete=complete)
        self.endings[ending] += 1
        self.first_lines.setdefault(ending, game.line)
        return ending

    def _judge(self, id_: GameId, game: Game, fault: Fault) -> Ending | None:
        # An engine that departed from a ruling once may keep to it the next time.
        if game.rules is not self.rules and game.go_on_under(self.rules):
            return None
        rules, trace = game.rules, restaged(fault)
        clause = blamed(fault, trace, rules)
        relied = [clause] if clause and clause.ruling else []
        relied = relied or (rulings_behind(trace) if trace else [])
        ending: Ending | None = Ending.RULING if relied and not self._strict else Ending.FAULT
        clause = next(iter(relied), clause)
        for ruling in relied if ending is Ending.RULING else ():
            others = None if ruling.kind == "follows" else without(rules, ruling.id)
            if others and game.go_on_under(others):
                clause, ending = ruling, None
                break
        advisory = ending is not Ending.FAULT
        finding = Finding(
            id_, fault.line, fault.kind, clause.id if clause else None, advisory, fault.message
        )
        self._record(finding, clause, trace)
        return ending

    def _record(self, finding: Finding, clause: Clause | None, shown: Trace | None) -> None:
        key = finding.clause, finding.advisory
        group = self._groups.setdefault(key, Group(clause, finding.advisory, []))
        group.count += 1
        if len(group.first) < _KEPT_PER_CLAUSE:
            group.first.append(finding)
        self._spool.write(json.dumps(finding) + "\n")
        # A game that went on without a ruling shows nothing about the rules as they were given.
        if shown and shown.rules is self.rules and group.scenario is None:
            group.scenario = replace(
                shown.scenario,
                title=self.rules.sentence(clause) if clause else "",
                clauses=(clause.id,) if clause else (),
                note=f"Line {finding.line} of the log. {finding.message}",
            )
