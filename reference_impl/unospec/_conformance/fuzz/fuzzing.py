"""A whole run: the games, and a finding for each distinct disagreement in them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from math import inf
from random import Random
from zlib import crc32

from unospec._conformance.fuzz.blame import REFILL, Judge
from unospec._conformance.fuzz.choosing import Chooser
from unospec._conformance.fuzz.duel import Disagreement, Duel, Opponent
from unospec._conformance.fuzz.evidence import Evidence, evidence_for, latest_start, smaller
from unospec._conformance.fuzz.shuffling import refill_pattern
from unospec._conformance.runner import Outcome
from unospec._engines.engine import Engine
from unospec._engines.protocol import EngineError, Hello
from unospec._errors import InputError
from unospec._language.module import Clause
from unospec._language.rules import Rules
from unospec._scenarios.scenario import Scenario
from unospec._search.biases import Bias, run_with_biases
from unospec._search.game import GameRecord
from unospec._search.positions import Positions

_SHRINKING_TRIES, _RESTARTING_TRIES = 150, 12
_LOOKS = 6
"""How often one sort of disagreement is looked into, as long as it proves no failure."""
_MOST_ERRORS, _MOST_HANGS = 30, 2
_HASTY_ENOUGH = 8
_SHORT = 8
"""In steps."""
_TITLES = {
    "refused": "The engine refuses a legal '{}'",
    "made": "The engine makes an illegal '{}'",
    "changed": "The engine refuses a '{}', but changes its state",
    "state": "The engine gets the result of a '{}' wrong",
    "error": "The engine breaks down on a '{}'",
}


@dataclass(slots=True)
class Finding:
    outcome: Outcome
    clause: Clause | None
    details: list[str]
    scenario: Scenario | None = None
    step: int | None = None
    """The place in the scenario of the step that fails."""
    error: EngineError | None = None

    @property
    def length(self) -> float:
        return len(self.scenario.steps) if self.scenario else inf


@dataclass(slots=True)
class Report:
    hello: Hello
    rules: Rules
    seed: int
    games: int = 0
    moves: int = 0
    findings: list[Finding] = field(default_factory=list)
    unproven: int = 0
    """The games that parted in a way that no scenario could hold against the engine."""
    lacks: Counter[str] = field(default_factory=Counter)

    @property
    def failures(self) -> list[Finding]:
        return [each for each in self.findings if each.outcome is not Outcome.ADVISORY]

    @property
    def ok(self) -> bool:
        return self.moves > 0 and not self.failures


def fuzz(
    engine: Engine,
    rules: Rules,
    games: int,
    seed: int,
    *,
    strict: bool = False,
    going_on: Callable[[Report], bool] = lambda report: True,
) -> Report:
    """`going_on` is asked after each game. Raises EngineError if the engine fails `hello`."""
    return _Run(Opponent(engine, rules), seed, strict).report(games, going_on)


class _Run:
    def __init__(self, opponent: Opponent, seed: int, strict: bool) -> None:
        self._opponent, self._rules, self._strict = opponent, opponent.rules, strict
        self._random = Random(seed)
        self._positions = Positions(self._rules, opponent.hello, self._random)
        self._chooser = Chooser(self._rules, self._random)
        self._judge = Judge(opponent)
        self._report = Report(opponent.hello, self._rules, seed, lacks=opponent.lacks)
        self._findings: dict[str, Finding] = {}
        self._looks: Counter[Hashable] = Counter()
        self._errors = 0.0
        least, most = self._rules.players
        self._seats = list(filter(opponent.hello.seats, range(least, most + 1)))
        if not self._seats:
            raise InputError(f"the engine seats none of the {least} to {most} players of the rules")

    def report(self, games: int, going_on: Callable[[Report], bool]) -> Report:
        report, wanted = self._report, True

        def run(bias: Bias) -> bool:
            nonlocal wanted
            self._play(bias)
            wanted = going_on(report) and report.games < games and self._errors < _MOST_ERRORS
            return wanted

        self._check_shuffle()
        while wanted:  # Hypothesis gives up early where there are few slants.
            seed = self._random.getrandbits(32)
            run_with_biases(self._rules, self._seats, games, seed, run)
        return report

    def _play(self, bias: Bias) -> None:
        random, opponent = self._random, self._opponent
        players = random.choice((bias.players, self._seats[0], *random.choices(self._seats, k=2)))
        start = self._positions.next(bias, players)
        game = GameRecord(start.given, seed=random.randrange(10**9))
        duel = Duel(opponent, game, insisting=opponent.hasty < _HASTY_ENOUGH)
        if not duel.over:
            self._chooser.play(duel, start)
        self._report.games += 1
        self._report.moves += duel.compared
        if duel.disagreement:
            self._look_into(duel, duel.disagreement)

    def _look_into(self, duel: Duel, found: Disagreement) -> None:
        hangs = found.error is not None and "timeout" in found.error.message
        self._errors += _MOST_ERRORS / _MOST_HANGS if hangs else bool(found.error)
        sort = self._sort(duel, found)
        if self._looks[sort] >= _LOOKS:
            return
        self._looks[sort] += 1
        found = latest_start(duel, 1 if hangs else _RESTARTING_TRIES)
        judged = self._judged([found])
        if judged is None or not self._is_settled(_name(*judged)):
            tries = 0 if hangs else _RESTARTING_TRIES if found.error else _SHRINKING_TRIES
            steps = smaller(self._opponent, found, tries)[:-1] if tries else []
            judged = self._judged(steps[:1] + steps[1::3][:3], judged)
        if judged is None:
            self._report.unproven += 1
            if found.error:  # A crash is a fault, whether or not it comes again.
                self._add(_gist(found.error), Finding(Outcome.ERROR, None, [], error=found.error))
            return
        evidence, clause = judged
        self._add(name := _name(evidence, clause), self._finding(evidence, clause))
        may_hide_more = clause and clause.ruling and clause.id != found.refusal
        if found.error or (self._is_settled(name) and not may_hide_more):
            self._looks[sort] = _LOOKS

    def _is_settled(self, name: str) -> bool:
        """Whether this has been found already, with a scenario that is short enough."""
        return name in self._findings and self._findings[name].length <= _SHORT

    def _sort(self, duel: Duel, found: Disagreement) -> Hashable:
        name = found.move and found.move.arguments.get("card")
        card = self._rules.deck.cards.get(str(name)) if found.refusal is None else None
        fields = frozenset(re.split(r"\W", each.field)[0] for each in found.differences)
        low = len(duel.mirror.state["draw"]) < 4 or duel.mirror.ran_out
        if found.refusal is not None:
            own = f"hands[{found.move and found.move.seat}]"
            harmed = (each.field for each in found.differences if each.field.startswith("hands"))
            return found.kind, any(each != own for each in harmed)
        top = duel.mirror.table["discard_pile"][-1:] if found.kind[1] == "deal" else []
        ranks = tuple(each.numbered or each.rank for each in (*top, card) if each)
        return found.kind, ranks, fields, low

    def _judged(
        self,
        candidates: list[Disagreement],
        otherwise: tuple[Evidence, Clause | None] | None = None,
    ) -> tuple[Evidence, Clause | None] | None:
        """The first evidence of a failure; if there is none, the first of any kind."""
        excused = None
        for found in candidates:
            for evidence in evidence_for(self._opponent, found):
                clause = self._judge.clause(evidence)
                if not (clause and clause.ruling):
                    return evidence, clause
                excused = excused or (evidence, clause)
            if excused and (otherwise is None or (otherwise[1] and otherwise[1].ruling)):
                return excused
        return otherwise or excused

    def _finding(self, evidence: Evidence, clause: Clause | None) -> Finding:
        found, run = evidence.disagreement, evidence.run
        name = clause.id.replace(".", "-") if clause else "load"
        scenario = replace(
            evidence.trace.scenario,
            id=f"{name}-error-{crc32(_gist(run.error).encode()):08x}" if run.error else name,
            title=_TITLES[found.symptom].format(found.move.name if found.move else "load"),
            clauses=(clause.id,) if clause else (),
        )
        outcome = Outcome.ERROR if run.error else Outcome.FAILED
        if clause and clause.ruling and not self._strict:
            outcome = Outcome.ADVISORY
        details = [str(each) for each in run.differences]
        return Finding(outcome, clause, details, scenario, run.failed_step, run.error)

    def _add(self, name: str, finding: Finding) -> None:
        earlier = self._findings.get(name)
        if earlier is None or (not self._is_settled(name) and finding.length < earlier.length):
            self._findings[name] = finding
            found = self._findings.values()
            self._report.findings = sorted(found, key=lambda each: each.outcome is Outcome.ADVISORY)

    def _check_shuffle(self) -> None:
        opponent, clause = self._opponent, self._rules.clauses.get(REFILL)
        if clause is None or not opponent.hello.loads("turn"):
            return
        players = min(self._seats, key=lambda count: abs(count - 4))
        random = Random(self._report.seed)
        positions = Positions(self._rules, opponent.hello, random)
        if pattern := refill_pattern(opponent, positions, players, random):
            outcome = Outcome.FAILED if pattern.certain or self._strict else Outcome.ADVISORY
            self._add("shuffle", Finding(outcome, clause, [pattern.text]))


def _name(evidence: Evidence, clause: Clause | None) -> str:
    """Disagreements with one name make one finding."""
    error = evidence.run.error
    if error and not (clause and clause.ruling):
        return _gist(error)
    return clause.id if clause else ""


def _gist(error: EngineError) -> str:
    return re.sub(r"\(.*\)|\d+", "", error.message)
