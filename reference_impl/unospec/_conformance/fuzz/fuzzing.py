"""A whole run: the games, and a finding for each cause of a departure in them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from math import inf
from random import Random
from zlib import crc32

from unospec._conformance.fuzz.choosing import Chooser
from unospec._conformance.fuzz.duel import Duel, Opponent
from unospec._conformance.fuzz.proof import proof_of_departure, proof_of_error
from unospec._conformance.fuzz.shuffling import refill_pattern
from unospec._conformance.house_rules import house_rule_behind
from unospec._conformance.runner import Outcome
from unospec._engines.engine import Engine
from unospec._engines.protocol import EngineError, Hello
from unospec._errors import InputError
from unospec._language.module import Clause
from unospec._language.rules import Rules
from unospec._referee.departure import Departure
from unospec._referee.facts import kind_of
from unospec._referee.judge import Judge, Verdict
from unospec._referee.suspects import Suspects
from unospec._scenarios.scenario import Scenario
from unospec._search.biases import Bias, run_with_biases
from unospec._search.game import GameRecord
from unospec._search.positions import Positions

_LOOKS = 3
"""How often one sort of departure is looked into."""
_MOST_ERRORS, _MOST_HANGS = 30, 2
_UNSHUFFLED = "Your engine does not shuffle the discards well when it refills the draw pile."
_SHORT = 8
"""In steps."""


@dataclass(slots=True)
class Finding:
    outcome: Outcome
    clause: Clause | None
    details: list[str]
    sentence: str = ""
    house_rule: str = ""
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
    """The departures that did not come again when their game was played again."""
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
        self._judge = Judge(opponent.engine)
        self._report = Report(opponent.hello, self._rules, seed, lacks=opponent.lacks)
        self._findings: dict[str, Finding] = {}
        self._verdicts: dict[str, Verdict] = {}
        self._examples: defaultdict[str, list[Departure]] = defaultdict(list)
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
        while wanted:  # Hypothesis gives up early where there are few biases.
            seed = self._random.getrandbits(32)
            run_with_biases(self._rules, self._seats, games, seed, run)
        for name, verdict in self._verdicts.items():
            others = [it for other, seen in self._examples.items() if other != name for it in seen]
            found = house_rule_behind(verdict, self._examples[name], others)
            self._findings[name].house_rule = found
        return report

    def _play(self, bias: Bias) -> None:
        random, opponent = self._random, self._opponent
        players = random.choice((bias.players, self._seats[0], *random.choices(self._seats, k=2)))
        start = self._positions.next(bias, players)
        game = GameRecord(start.given, seed=random.randrange(10**9))
        duel = Duel(opponent, game)
        if not duel.over:
            self._chooser.play(duel, start)
        self._report.games += 1
        self._report.moves += len(duel.record.moves)
        if duel.error:
            self._look_into_error(duel, duel.error)
        elif duel.departure:
            self._look_into(duel, duel.departure)

    def _look_into_error(self, duel: Duel, error: EngineError) -> None:
        hangs, name = "timeout" in error.message, _gist(error)
        self._errors += _MOST_ERRORS / _MOST_HANGS if hangs else 1
        if name not in self._findings:  # A crash is a fault, whether or not it comes again.
            finding = Finding(Outcome.ERROR, None, [], error=error)
            if proof := proof_of_error(duel, hangs=hangs):
                move = duel.record.moves[-1].name if duel.record.moves else "load"
                id_, title = (
                    f"error-{crc32(name.encode()):08x}",
                    f"The engine breaks down on a '{move}'",
                )
                finding.scenario = replace(proof.scenario, id=id_, title=title)
                finding.step, finding.error = proof.run.failed_step, proof.run.error
            self._add(name, finding)

    def _look_into(self, duel: Duel, departure: Departure) -> None:
        sort = _sort(departure)
        self._looks[sort] += 1
        if self._looks[sort] > _LOOKS:
            return
        verdict = self._judge.verdict(departure, duel.record.seed)
        if self._is_settled(name := verdict.clause.id if verdict.clause else ""):
            self._examples[name].append(departure)  # One case alone may fit several house rules.
            return
        proof = proof_of_departure(duel, departure)
        if proof and proof.departure:  # The smaller game tells the cause more surely.
            verdict = Judge(self._opponent.engine).verdict(proof.departure, duel.record.seed)
        elif not Duel.replay(self._opponent, duel.record).departure:
            self._report.unproven += 1
            return
        clause, details = verdict.clause, [str(found) for found in departure.differences]
        outcome = Outcome.ADVISORY if verdict.is_advisory and not self._strict else Outcome.FAILED
        name, finding = (
            clause.id if clause else "",
            Finding(outcome, clause, details, verdict.sentence),
        )
        if proof:
            id_, title = name.replace(".", "-") or "move", verdict.sentence.removesuffix(".")
            cited = (name,) if name else ()
            finding.scenario = replace(proof.scenario, id=id_, title=title, clauses=cited)
            finding.step, finding.details = (
                proof.run.failed_step,
                [*map(str, proof.run.differences)],
            )
        self._verdicts.setdefault(name, verdict)
        self._examples[name] += (verdict.trials.departure, departure)
        self._add(name, finding)

    def _is_settled(self, name: str) -> bool:
        """Whether this has been found already, with a scenario that is short enough."""
        return name in self._findings and self._findings[name].length <= _SHORT

    def _add(self, name: str, finding: Finding) -> None:
        earlier = self._findings.get(name)
        if earlier is None or (not self._is_settled(name) and finding.length < earlier.length):
            self._findings[name] = finding
            found = self._findings.values()
            self._report.findings = sorted(found, key=lambda each: each.outcome is Outcome.ADVISORY)

    def _check_shuffle(self) -> None:
        opponent, clause = self._opponent, self._rules.clauses.get(Suspects.of(self._rules).refill)
        if clause is None or not opponent.hello.loads("turn"):
            return
        players = min(self._seats, key=lambda count: abs(count - 4))
        random = Random(self._report.seed)
        positions = Positions(self._rules, opponent.hello, random)
        if pattern := refill_pattern(opponent, positions, players, random):
            outcome = Outcome.FAILED if pattern.certain or self._strict else Outcome.ADVISORY
            self._add("shuffle", Finding(outcome, clause, [pattern.text], _UNSHUFFLED))


def _sort(departure: Departure) -> Hashable:
    """Departures of one sort mostly have one cause."""
    steps, move = departure.candidate.steps[-2:], departure.move
    cards = departure.candidate.table.rules.deck.cards
    moves = [*(step.move for step in steps), *filter(None, [move])][-2 if move is None else -1 :]
    kinds = [kind_of(cards.get(str(made.arguments.get("card")))) or made.name for made in moves]
    refusal = departure.refusal and departure.refusal.clause
    first = kinds[0] if not move and kinds[-1] == moves[-1].name else None
    return departure.symptom, refusal, first, kinds[-1], any(it.watch.refilled for it in steps)


def _gist(error: EngineError) -> str:
    return re.sub(r"\(.*\)|\d+", "", error.message)
