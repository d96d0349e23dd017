"""From a disagreement to a scenario that the engine fails and every correct engine passes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from unospec._conformance.fuzz.duel import Disagreement, Duel, Opponent
from unospec._conformance.fuzz.mirror import pending_move
from unospec._conformance.runner import DEFAULT_SEED
from unospec._conformance.scenario_run import ScenarioRun, play, play_once
from unospec._engines.protocol import Json
from unospec._engines.reference import ReferenceEngine
from unospec._errors import UnospecError
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._referee.free_engine import freedom_relied_on
from unospec._scenarios.scenario import Attempt, Expectation, Given, Scenario, Step
from unospec._scenarios.trace import Trace, trace_of
from unospec._search.game import GameRecord, restated
from unospec._search.shrinking import shrunk
from unospec._semantics.chance import SHUFFLE
from unospec._semantics.errors import IllegalMove

_FREE_SEEDS = 6
_MOST_PENDING = 4
_STARTS_BACK = (1, 2, 3, 4, 6, 9, 14, 24, 48, 96)


@dataclass(frozen=True, slots=True)
class Evidence:
    disagreement: Disagreement
    trace: Trace
    run: ScenarioRun
    """How the engine fails the scenario."""


def latest_start(duel: Duel, tries: int) -> Disagreement:
    """The same disagreement from a position late in the duel, and without the refused moves."""
    found = duel.disagreement
    assert found
    game, rules = found.game, duel.opponent.rules
    made = [count for count in duel.tables if count < len(game.moves)]
    later = [made[-back] for back in _STARTS_BACK if back <= len(made)]
    for count in (*later, 0)[:tries]:
        given = _restated(duel.tables[count]) if count else game.given
        if given and given.position(rules)["draw"]:
            moves = game.moves[count:]
            telling = tuple(move for at, move in enumerate(moves, count) if at not in duel.refused)
            for each in dict.fromkeys((telling, moves)):
                if again := _repeated(duel.opponent, GameRecord(given, each, game.seed), found):
                    return again
    return found


def smaller(opponent: Opponent, found: Disagreement, tries: int) -> list[Disagreement]:
    """Ever smaller games with the same disagreement. The smallest is first."""
    steps = [found]

    def shows(game: GameRecord) -> GameRecord | None:
        given = game.given
        rolls = {name: each for name, each in given.chance.items() if name != SHUFFLE}
        dealer = given.dealer if given.stage != "turn" else None
        game = replace(game, given=replace(given, chance=rolls, dealer=dealer))
        if game == steps[-1].game:
            return game
        if again := _repeated(opponent, game, found):
            steps.append(again)
        return again.game if again else None

    shows(shrunk(found.game, opponent.rules, shows, tries))
    return steps[::-1]


def evidence_for(opponent: Opponent, found: Disagreement) -> Iterator[Evidence]:
    """One scenario for each way in which the disagreement can be shown."""
    rules = opponent.rules
    given = Given.of_position(found.game.given.position(rules), rules)
    for steps in _ways_to_show(found, rules):
        trace = trace_of(Scenario("", "", given, steps), rules)
        if not play_once(trace, ReferenceEngine(), DEFAULT_SEED, exact=True).passed:
            continue
        run = play(trace, opponent.engine, DEFAULT_SEED)
        if (
            run.broke
            and bool(run.error) == bool(found.error)
            and not freedom_relied_on(trace, DEFAULT_SEED, _FREE_SEEDS)
            and play(trace, ReferenceEngine(), DEFAULT_SEED, exact=True).passed
        ):
            yield Evidence(found, trace, run)
            if found.symptom in ("refused", "error") or not _is_tried(steps, found):
                return


def _is_tried(steps: tuple[Step, ...], found: Disagreement) -> bool:
    """Whether these steps judge a result, of which there may be more, and not a refusal."""
    return found.symptom == "state" or any(getattr(each, "kind", "") == "try" for each in steps)


def _restated(table: Table) -> Given | None:
    given = restated(table)
    rolls = {name: list(left) for name, left in table.chance.script.items() if left}
    return given and replace(given, chance=rolls, dealer=None)


def _repeated(opponent: Opponent, game: GameRecord, found: Disagreement) -> Disagreement | None:
    given, hello = game.given, opponent.hello
    if not hello.seats(given.players) or not hello.loads(given.stage):
        return None
    with suppress(UnospecError):
        position = given.position(opponent.rules)
        if position["draw"] and (given.hands is None or all(given.hands)):
            again = Duel.replay(opponent, game)
            # A card that shrinking has made the last one would draw the blame to the round's end.
            if again and again.kind == found.kind and _has_ended(again) <= _has_ended(found):
                return again
    return None


def _has_ended(found: Disagreement) -> bool:
    return not all(found.seen.get("hands", ()))


def _ways_to_show(found: Disagreement, rules: Rules) -> Iterator[tuple[Step, ...]]:
    table = Table.load(rules, found.game.given.position(rules), DEFAULT_SEED)
    steps: list[Step] = []
    try:
        for move in found.game.moves:
            try:
                table.apply(move)
                steps.append(Attempt("do", move))
            except IllegalMove:
                steps.append(Attempt("reject", move))
        closing: list[Step] = []
        while len(closing) < _MOST_PENDING and (pending := pending_move(table)):
            table.apply(pending)
            closing.append(Attempt("do", pending))
    except UnospecError:
        return
    state, last = table.state(), found.move
    if found.symptom == "state":
        for fields in _expectations(found, state):
            yield *steps, *closing, Expectation(fields)
        return
    if last and steps[-1] != Attempt("do" if found.refusal is None else "reject", last):
        return
    if last and found.refusal is not None and rules.moves[last.name].anytime:
        # Such a move may be refused or ignored, but it must do the other players no harm.
        for fields in _expectations(found, state):
            if last.seat not in fields.get("hand_sizes", {last.seat}):
                yield *steps[:-1], Attempt("try", last), *closing, Expectation(fields)
    if found.refusal is not None and not closing:
        yield tuple(steps)
        return
    sizes = {"hand_sizes": [len(hand) for hand in state["hands"]]}
    for fields in (sizes, {"top": state["top"]}):
        yield *steps, *closing, Expectation(fields)


def _expectations(found: Disagreement, state: Json) -> Iterator[Json]:
    """What the reference has in each field that differs, from the vaguest way to say it."""
    for difference in found.differences:
        name, *rest = re.split(r"[\[\]. ]", difference.field)
        if name == "hands":
            hand = state["hands"][seat := int(rest[0])]
            if len(difference.expected) != len(difference.actual):
                yield {"hand_sizes": {seat: len(hand)}}
            else:
                yield {"hands": {seat: hand}}
        elif name in ("scores", "shown"):
            yield {name: {int(rest[0]): state[name][int(rest[0])]}}
        elif name == "extra":
            yield {name: {rest[0]: state[name][rest[0]]}}
        elif name.endswith("_size"):
            yield {name: len(state[name.removesuffix("_size")])}
        elif name == "copies":  # The runner counts the cards after every move.
            yield {"top": state["top"]}
        elif name not in ("draw", "discard"):
            yield {name: state[name]}
            if name == "top" and difference.actual:
                yield {"top_not": [difference.actual]}
