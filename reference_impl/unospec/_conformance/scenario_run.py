"""One scenario, played once on one engine, with the engine's freedoms honored."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, Protocol

from unospec._engines import states
from unospec._engines.protocol import EngineError, Hello, Json, Reply
from unospec._engines.states import Difference
from unospec._language.rules import Rules
from unospec._referee import freedoms
from unospec._scenarios.scenario import Attempt, Expectation, Step
from unospec._scenarios.trace import Trace, TraceStep

Mark = Literal["held", "made", "refused", "left out", "added", "not judged", "failed"]


class Player(Protocol):
    """An engine, or something that stands between the runner and one."""

    def hello(self) -> Hello: ...
    def load(self, rules: Rules, position: Json, seed: int) -> Reply: ...
    def move(self, move: Json) -> Reply: ...


@dataclass(frozen=True, slots=True)
class Line:
    """What became of one step."""

    text: str
    mark: Mark
    index: int | None
    """The step's place in the scenario, from 0; None for a move that the runner added."""


@dataclass(slots=True)
class ScenarioRun:
    seed: int = 0
    lines: list[Line] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    """How the last line failed."""
    lacks: list[str] = field(default_factory=list)
    """What the engine would need, to be judged on the whole scenario."""
    error: EngineError | None = None
    by_adapter: bool = False
    """Whether a refusal came from the adapter rather than the engine."""
    state: Json = field(default_factory=dict)
    """The engine's last state."""

    @property
    def broke(self) -> bool:
        return bool(self.differences or self.error)

    @property
    def passed(self) -> bool:
        return not self.broke and not self.lacks

    @property
    def failed_step(self) -> int | None:
        """The place in the scenario of the step at which it broke."""
        indexes = [line.index for line in self.lines if line.index is not None]
        return indexes[-1] if self.broke and indexes else None


def play(trace: Trace, engine: Player, seed: int, *, exact: bool = False) -> ScenarioRun:
    """Play with `seed`, or with 20 seeds from there if there is a shuffle; the worst run counts.

    `exact` judges even the fields that an engine may report as it likes.
    """
    runs = []
    for each in range(seed, seed + (freedoms.SHUFFLE_SEEDS if trace.shuffles else 1)):
        runs.append(run := play_once(trace, engine, each, exact=exact))
        if run.broke or not run.lines:
            return run
    return min(runs, key=lambda run: (run.passed, not run.by_adapter))


def play_once(trace: Trace, engine: Player, seed: int, *, exact: bool = False) -> ScenarioRun:
    result = ScenarioRun(seed)
    try:
        _Performance(trace, engine, result, exact).run()
    except _Ended:
        pass
    except EngineError as error:
        result.error = error
    result.lacks = list(dict.fromkeys(result.lacks))
    return result


def goes_with_forced_move(step: Step, seat: int) -> bool:
    """Whether a step is left out, once the engine has made that seat's next move by itself."""
    return isinstance(step, Expectation) or (step.kind != "do" and step.move.seat != seat)


class _Ended(Exception):
    """A step failed, or the engine cannot go on."""


class _Performance:
    def __init__(self, trace: Trace, engine: Player, result: ScenarioRun, exact: bool):
        self._rehearsal = trace
        self._engine = engine
        self._result = result
        self._exact = exact
        self._hello = engine.hello()
        self._cards = states.cards_in(trace.position, trace.rules)
        self._moved_on: int | None = None
        """The seat whose coming `pass` or `accept` the engine has made by itself."""
        self._last_draw: tuple[int, Json] | None = None
        """The seat that takes a last draw card's cards, and the state before that card."""
        self._started_by_adapter = False
        """The engine draws lots for the first player, so no turn after its deal proves a pass."""

    def run(self) -> None:
        beats = self._rehearsal.beats
        loaded = self._engine.load(
            self._rehearsal.rules, self._rehearsal.position, self._result.seed
        )
        self._take(loaded)
        self._look_ahead(beats)
        for index, beat in enumerate(beats):
            self._step(index, beat)
            if _is(beat.step, "do"):
                self._look_ahead(beats[index + 1 :])
        checks = [beat.step for beat in beats if not _is(beat.step, "do")]
        proof = "held" if checks else "made"
        if not self._result.lacks and all(line.mark != proof for line in self._result.lines):
            self._result.lacks.append("anything left to check")

    def _step(self, index: int, beat: TraceStep) -> None:
        step = beat.step
        # Other moves are tried while a last draw card waits, as they must not be able to answer it.
        if isinstance(step, Expectation) or step.kind == "do" or step.move.name == "accept":
            self._settle_last_draw()
        self._result.lines.append(Line(str(step), "failed", index))
        try:
            if self._moved_on is not None and goes_with_forced_move(step, self._moved_on):
                mark: Mark = "left out"
            elif isinstance(step, Expectation):
                mark = self._expect(step, beat)
            else:
                mark = self._do(step, beat) if step.kind == "do" else self._probe(step, beat)
        except _Ended:
            if not self._result.differences:
                self._result.lines[-1] = Line(str(step), "not judged", index)
            raise
        self._result.lines[-1] = Line(str(step), mark, index)

    def _look_ahead(self, coming: list[TraceStep]) -> None:
        self._moved_on = None
        beat = next((beat for beat in coming if _is(beat.step, "do")), None)
        if beat is None or not isinstance(beat.step, Attempt):
            return
        if self._leaves_out(beat.step, beat) or self._has_given(beat.step, beat):
            self._moved_on = beat.step.move.seat

    def _leaves_out(self, step: Attempt, beat: TraceStep) -> bool:
        move = step.move
        return move.name in freedoms.FORCED_MOVES and (
            not self._hello.lists(move.name)
            or self._result.state["turn"] != move.seat
            or self._result.state.get("winner") is not None
            or (move.name == "accept" and beat.before["winner"] is not None)
        )

    def _has_given(self, step: Attempt, beat: TraceStep) -> bool:
        move = step.move
        return move.name == "accept" and freedoms.has_taken(
            move.seat, beat.before, self._result.state
        )

    def _do(self, step: Attempt, beat: TraceStep) -> Mark:
        move, given = step.move, self._has_given(step, beat)
        if self._leaves_out(step, beat):
            waiting = self._result.state["turn"] == move.seat and not given
            if (
                waiting
                and move in beat.choices
                and not freedoms.forced_move(beat.choices, self._hello)
            ):
                self._lack(f"the move {move.name}")  # The player has a choice, and cannot make it.
            return "left out"
        reply = self._engine.move(move.to_json())
        if given and (reply.unsupported or reply.rejected is not None):
            if not reply.unsupported:
                self._take(reply)
            return "left out"
        self._take(reply)
        if reply.rejected is not None:
            self._require([Difference("move", "made", _refusal(reply))])
        self._started_by_adapter |= move.name == "deal" and reply.by_adapter
        self._note_last_draw(beat)
        return "made"

    def _probe(self, step: Attempt, beat: TraceStep) -> Mark:
        before = self._result.state
        reply = self._engine.move(step.move.to_json())
        self._take(reply)
        if reply.rejected is None:
            if step.kind == "reject":
                self._require([Difference("move", "refused", "made")])
            self._note_last_draw(beat)
            return "made"
        self._result.by_adapter |= reply.by_adapter
        if step.kind == "try":
            return "refused"
        # Whether a refused move counts as the last one, and so shows nothing, is left open.
        changes = states.differences(before, reply.state, {"shown", *self._free_fields(beat)})
        self._require(
            [Difference(f"{c.field} after the refusal", c.expected, c.actual) for c in changes]
        )
        return "held"

    def _expect(self, step: Expectation, beat: TraceStep) -> Mark:
        state, free = self._result.state, self._free_fields(beat)
        missing = states.unreported(step.fields, state)
        self._result.lacks += [f"the field {name}" for name in missing]
        judged = {name: value for name, value in step.fields.items() if name not in free}
        if self._started_by_adapter and "turn" in judged:
            self._result.lacks.append("a first player who follows from the dealer")
        self._require(states.unmet(judged, state))
        return "held" if any(states.source_of(name) in state for name in judged) else "not judged"

    def _note_last_draw(self, beat: TraceStep) -> None:
        if (seat := freedoms.last_draw_taker(beat.before, beat.after)) is not None:
            self._last_draw = seat, beat.before

    def _settle_last_draw(self) -> None:
        if self._last_draw is None:
            return
        (seat, before), self._last_draw = self._last_draw, None
        if self._hello.lists("accept") and not freedoms.has_taken(seat, before, self._result.state):
            self._result.lines.append(Line(f"do: {seat} accept", "added", None))
            reply = self._engine.move({"seat": seat, "move": "accept"})
            if not reply.unsupported:  # Then the cards are never given, and `expect` will say so.
                self._take(reply)

    def _free_fields(self, beat: TraceStep) -> frozenset[str]:
        return frozenset() if self._exact else freedoms.free_fields(beat.after)

    def _take(self, reply: Reply) -> None:
        if reply.unsupported:
            self._lack(reply.unsupported)
        self._result.state = reply.state
        self._require(states.surplus(self._cards, reply.state, self._rehearsal.rules))

    def _require(self, differences: list[Difference]) -> None:
        if differences:
            self._result.differences = differences
            raise _Ended

    def _lack(self, what: str) -> None:
        self._result.lacks.append(what)
        raise _Ended


def _is(step: Step, kind: str) -> bool:
    return isinstance(step, Attempt) and step.kind == kind


def _refusal(reply: Reply) -> str:
    refused = "refused by the adapter" if reply.by_adapter else "refused"
    return f"{refused} ({reply.rejected})" if reply.rejected else refused
