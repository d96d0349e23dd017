"""From a scenario and an engine to an outcome."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import StrEnum
from queue import SimpleQueue
from threading import Lock

from unospec._conformance.coverage import fails_under, rulings_relied_on
from unospec._conformance.scenario_run import Player, ScenarioRun, play
from unospec._conformance.stacked_deal import CANNOT_STACK, StackedDeal
from unospec._conformance.superseded import superseding_clause
from unospec._engines.engine import Engine
from unospec._engines.protocol import EngineError, Hello
from unospec._engines.reference import ReferenceEngine
from unospec._language.module import Clause
from unospec._scenarios.scenario import Scenario
from unospec._scenarios.suite import Case
from unospec._scenarios.trace import Trace, trace_of

DEFAULT_SEED = 1
_interpreter = Lock()
"""Rules compile on first use, which two threads must not do at once."""


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ADVISORY = "advisory"
    UNSUPPORTED = "unsupported"
    ERROR = "error"
    SUPERSEDED = "superseded"


@dataclass(frozen=True, slots=True)
class Result:
    case: Case
    outcome: Outcome
    run: ScenarioRun = field(default_factory=ScenarioRun)
    superseded_by: str = ""
    ruling: Clause | None = None
    """A ruling that the scenario does not cite, but rests on under this wider ruleset."""

    @property
    def clauses(self) -> list[Clause]:
        return [*self.case.clauses, *filter(None, [self.ruling])]


def run_case(
    case: Case, engine: Engine, *, strict: bool = False, seed: int = DEFAULT_SEED
) -> Result:
    """Run one scenario. The engine stays open for the next."""
    with _interpreter:
        if case.widened and (clause := superseding_clause(case, seed)):
            return Result(case, Outcome.SUPERSEDED, superseded_by=clause)
        trace = trace_of(case.scenario, case.rules)
    try:
        hello = engine.hello()
    except EngineError as error:
        return Result(case, Outcome.ERROR, ScenarioRun(error=error))
    lacks = _ruled_out(case.scenario, hello)
    if case.scenario.reference_only and not engine.is_reference:
        lacks.append("a shuffle with a fixed result")
    stacked = not hello.loads(case.scenario.given.stage)
    if stacked and not lacks and not _survives_stacking(trace, seed):
        lacks.append(CANNOT_STACK)
    if lacks:
        return Result(case, Outcome.UNSUPPORTED, ScenarioRun(lacks=lacks))
    player: Player = StackedDeal(engine) if stacked else engine
    run = play(trace, player, seed, exact=engine.is_reference)
    if run.error:
        return Result(case, Outcome.ERROR, run)
    if not run.differences:
        return Result(case, Outcome.UNSUPPORTED if run.lacks else Outcome.PASSED, run)
    if strict or engine.is_reference:
        return Result(case, Outcome.FAILED, run)
    if case.cites_ruling:
        return Result(case, Outcome.ADVISORY, run)
    ruling = _added_ruling(trace) if case.widened else None
    return Result(case, Outcome.ADVISORY if ruling else Outcome.FAILED, run, ruling=ruling)


def run_cases(
    cases: Sequence[Case], engines: Sequence[Engine], run: Callable[[Case, Engine], Result]
) -> list[Result]:
    """Share the cases among copies of one engine. The results keep the cases' order."""
    if len(engines) == 1:
        return [run(case, engines[0]) for case in cases]
    idle: SimpleQueue[Engine] = SimpleQueue()
    for engine in engines:
        idle.put(engine)

    def run_on_idle(case: Case) -> Result:
        engine = idle.get()
        try:
            return run(case, engine)
        finally:
            idle.put(engine)

    with ThreadPoolExecutor(len(engines)) as pool:
        try:
            return list(pool.map(run_on_idle, cases))
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            for engine in engines:  # Frees the threads that are waiting for a reply.
                engine.close()
            raise


def _ruled_out(scenario: Scenario, hello: Hello) -> list[str]:
    given = scenario.given
    lacks = [f"the move {name}" for name in scenario.needed_moves if not hello.lists(name)]
    if not hello.loads(given.stage) and not (given.stage == "dealt" and hello.loads("new")):
        lacks.append(f"the stage {given.stage}")
    if not hello.seats(given.players):
        lacks.append(f"a table of {given.players} players")
    return lacks


def _survives_stacking(trace: Trace, seed: int) -> bool:
    """Full hands can change what is legal, and that would not be the engine's fault."""
    with _interpreter:
        return play(trace, StackedDeal(ReferenceEngine()), seed).passed


def _added_ruling(trace: Trace) -> Clause | None:
    with _interpreter:
        holds = not fails_under(trace, trace.rules)
        return next(rulings_relied_on(trace), None) if holds else None
