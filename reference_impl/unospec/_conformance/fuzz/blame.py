"""Which clause a failing scenario is about, and whether a ruling excuses the engine."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain

from unospec._compiler.dead_clauses import dead_clauses
from unospec._conformance.coverage import covers, droppable_rulings, fails_under, without
from unospec._conformance.fuzz.duel import Opponent
from unospec._conformance.fuzz.evidence import Evidence
from unospec._conformance.runner import Outcome, Result, run_case
from unospec._engines.states import differences, unmet
from unospec._errors import InputError
from unospec._language.module import Clause
from unospec._language.rules import Rules
from unospec._referee.freedoms import free_fields
from unospec._scenarios import suite
from unospec._scenarios.scenario import Attempt, Expectation
from unospec._scenarios.trace import Trace, TraceStep, trace_of

REFILL = "table.refill"
_LAST_STEPS = 6
_PILE_FIELDS = ("draw_size", "discard_size", "copies")
_SHARED_FIELDS = ("hand", "turn", *_PILE_FIELDS)


class Judge:
    def __init__(self, opponent: Opponent) -> None:
        self._engine, self._rules = opponent.engine, opponent.rules
        rules = self._rules
        self._rulings = droppable_rulings(rules)
        awake = (c for c in rules.clauses.values() if c.ruling and c.id not in dead_clauses(rules))
        self._followers = [each for each in awake if each.kind == "follows"]
        self._results: dict[str, list[Result]] = {}

    def clause(self, evidence: Evidence) -> Clause | None:
        """A ruling, if the engine may merely have another answer to it; else the rule broken."""
        if evidence.disagreement.move is None:
            return None
        if ruling := self._ruling(evidence):
            return ruling
        broken = _broken_clause(evidence)
        follower = next((c for c in self._followers if self._may_explain(c, evidence)), None)
        if follower is None or any(r.outcome is Outcome.FAILED for r in self._suite_on(broken)):
            return broken
        return follower

    def _ruling(self, evidence: Evidence) -> Clause | None:
        found, trace, rules = evidence.disagreement, evidence.trace, self._rules
        assert found.move
        last = trace.scenario.steps[-1]
        expected = last.fields if isinstance(last, Expectation) else {}
        tried = any(_is(beat, "try") for beat in trace.beats)
        if found.refusal is not None and not tried:
            move = rules.plan.moves[found.move.name]
            # A call with no ground may be ignored, whatever else speaks against it.
            others = [test.clause for test in move.prohibitions if move.declaration.anytime]
            refusing = (rules.clauses.get(name) for name in (found.refusal, *others))
            if ruling := next((each for each in refusing if each and each.ruling), None):
                return ruling
        if not _goes_otherwise(trace, without(rules, *(each.id for each in self._rulings))):
            return None
        changed = ((each, without(rules, each.id)) for each in self._rulings)
        acting = [(each, other) for each, other in changed if _goes_otherwise(trace, other)]
        if relied := [each for each, other in acting if other and fails_under(trace, other)]:
            return relied[0]
        # Another answer may reach further than our clause does, but leaves the count of cards
        # given to the printed rules, unless it takes a card back.
        counts_cards = (found.symptom == "state" or tried) and "hand_sizes" in expected
        after = trace.beats[-1].after
        ours, theirs = (sum(h.count(after["top"]) for h in s["hands"]) for s in (after, found.seen))
        if counts_cards and found.seen["top"] == after["top"] and theirs <= ours:
            return None
        return next((each for each, other in acting if other), None)

    def _may_explain(self, follower: Clause, evidence: Evidence) -> bool:
        """Such a ruling has no condition that says where it applies, so its scenarios must tell."""
        results = self._suite_on(follower)
        judged = [r for r in results if r.outcome not in (Outcome.SUPERSEDED, Outcome.UNSUPPORTED)]
        departures = [result for result in judged if result.run.broke]
        if judged and not departures:
            return False
        moves = {_failing_move(result) for result in departures}
        move = evidence.disagreement.move
        return bool(move and move.name in moves) or covers(evidence.trace, follower.id)

    def _suite_on(self, clause: Clause) -> list[Result]:
        """How the engine fares in the shipped scenarios that cite a clause."""
        if clause.id not in self._results:
            citing = (case for case in self._cases if clause.id in (c.id for c in case.clauses))
            self._results[clause.id] = [run_case(case, self._engine) for case in citing]
        return self._results[clause.id]

    @cached_property
    def _cases(self) -> list[suite.Case]:
        return suite.cases_of(suite.shipped_files([self._rules]), [self._rules])


def _is(beat: TraceStep, kind: str) -> bool:
    return isinstance(beat.step, Attempt) and beat.step.kind == kind


def _failing_move(result: Result) -> str | None:
    steps = result.case.scenario.steps[: (result.run.failed_step or 0) + 1]
    return next((each.move.name for each in reversed(steps) if isinstance(each, Attempt)), None)


def _goes_otherwise(trace: Trace, changed: Rules | None) -> bool:
    """Whether any step has another verdict or leads to another state under other rules."""
    if changed is None:
        return True
    try:
        beats = trace_of(trace.scenario, changed).beats
    except InputError:
        return True
    return any(
        (a.refusal is None) != (b.refusal is None)
        or (a.after != b.after and differences(a.after, b.after, free_fields(a.after)))
        for a, b in zip(trace.beats, beats, strict=True)
    )


def _broken_clause(evidence: Evidence) -> Clause:
    found, rules = evidence.disagreement, evidence.trace.rules
    assert found.move
    declared = rules.clause_set.declared
    own = declared[rules.moves[found.move.name].clause]
    if found.symptom == "refused":
        return next(_permissions(evidence), own)
    trace = evidence.trace
    beats = trace_of(trace.scenario, rules, traced=True).beats
    if any(_is(beat, "try") for beat in beats):
        # Either something before it should have taken its ground away, or it never had any.
        earlier = (c for c in _effects(beats[-_LAST_STEPS:], rules) if c.topic == own.topic)
        of_move = (c for c in rules.clauses.values() if _is_effect_of(c, found.move.name))
        return next((c for c in chain(earlier, of_move) if covers(trace, c.id)), own)
    if found.refusal is not None:
        return declared.get(_plainest_refusal(trace, found.refusal), own)
    runs_out = any(not beat.after["draw"] or REFILL in beat.applied for beat in beats)
    of_piles = evidence.run.differences and evidence.run.differences[0].field.startswith(
        _PILE_FIELDS
    )
    if runs_out and of_piles and REFILL in rules.clauses:
        return rules.clauses[REFILL]
    chosen = [at for at, beat in enumerate(beats) if beat.applied and not beat.choices]
    effects = _effects(beats[max(chosen, default=0) :], rules)
    return max(effects, key=lambda each: _suspicion(each, evidence), default=own)


def _is_effect_of(clause: Clause, move: str) -> bool:
    return clause.kind == "effect" and f"{move}." in str(clause.written.get("during"))


def _plainest_refusal(trace: Trace, refusal: str) -> str:
    """Once the round is over, that says more than whose turn it would have been."""
    changed = trace.beats[-1].before["winner"] is not None and without(trace.rules, refusal)
    other = changed and trace_of(trace.scenario, changed).beats[-1].refusal
    return other if other and not trace.rules.clause_set.declared[other].ruling else refusal


def _permissions(evidence: Evidence) -> Iterator[Clause]:
    """The exceptions, and then the prohibitions' own provisos, that allow a refused move."""
    trace, move = evidence.trace, evidence.disagreement.move
    assert move
    rules = trace.rules
    forbidding = [rules.clauses.get(t.clause) for t in rules.plan.moves[move.name].prohibitions]
    ids = {each.id for each in forbidding if each}
    for clause in rules.clauses.values():
        lifts = clause.kind == "except" and ids.intersection(rules.clause_set.targets[clause.id])
        if lifts and not clause.ruling and fails_under(trace, without(rules, clause.id)):
            yield clause
    provisos = [c for c in forbidding if c and c.unless and c.sheet != "folded" and not c.ruling]
    for clause in sorted(provisos, key=lambda each: each.when is None):
        if (changed := _without_proviso(rules, clause.id)) and fails_under(trace, changed):
            yield clause


@lru_cache(maxsize=32)
def _without_proviso(rules: Rules, id_: str) -> Rules | None:
    with suppress(InputError):
        return rules.changing(replace(rules.clauses[id_], unless=None))
    return None


def _effects(beats: list[TraceStep], rules: Rules) -> list[Clause]:
    """The printed clauses that acted in some steps, the latest first."""
    acted = dict.fromkeys(name for beat in beats[::-1] for name in beat.applied[::-1])
    clauses = filter(None, map(rules.clauses.get, acted))
    return [each for each in clauses if each.kind not in ("require", "move") and not each.ruling]


def _suspicion(clause: Clause, evidence: Evidence) -> tuple[bool, ...]:
    """Most suspect is a clause without which the reference goes wrong just as the engine does.

    Next comes one that applies only at times, and decides what the engine gets wrong.
    """
    trace, move = evidence.trace, evidence.disagreement.move
    changed, last = without(trace.rules, clause.id), trace.scenario.steps[-1]
    wrong = []
    if changed and isinstance(last, Expectation):
        with suppress(InputError):
            wrong = unmet(last.fields, trace_of(trace.scenario, changed).beats[-1].after)
    judged = evidence.run.failed_step == len(trace.beats) - 1
    same = bool(wrong) and wrong == evidence.run.differences
    printed = clause.sheet != "folded"
    opening = bool(move and trace.rules.moves[move.name].group == "setup")
    # Many clauses give cards or move the turn. Any other field is the work of its last writer.
    shared = all(each.field.startswith(_SHARED_FIELDS) for each in evidence.run.differences)
    special = printed and bool(clause.when or clause.unless) and (shared or opening)
    in_hands = any(each.field.startswith("hand") for each in evidence.run.differences)
    if opening and special and (wrong or not in_hands):
        return same, True, True
    decisive = special and (bool(wrong) or not judged)
    return same and printed, decisive, same, special, bool(wrong), printed and shared
