"""A fault as a small scenario, and the clause that it is about."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from unospec._conformance.audit.faults import Fault, Kind, Reading
from unospec._conformance.audit.stepping import Step
from unospec._conformance.coverage import fails_under, without
from unospec._engines.protocol import Json
from unospec._errors import UnospecError
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language.module import Clause
from unospec._language.rules import Rules
from unospec._referee import freedoms
from unospec._scenarios.scenario import Attempt, Expectation, Given, Scenario
from unospec._scenarios.trace import Trace, trace_of

_ACTING_KINDS = ("effect", "except", "condition")
_AFTER_A_LEGAL_MOVE = ("top",)


def restaged(fault: Fault) -> Trace | None:
    """The fewest last moves that show the fault from a position that a scenario can state.

    The hands stay whole, since only the engine could tell which cards bring its fault about.
    """
    if fault.reading is None:
        return None
    reading, rules = fault.reading, fault.reading.table.rules
    steps = reading.steps
    chosen = [at for at, step in enumerate(steps) if step.move.name not in freedoms.FORCED_MOVES]
    # The move before an illegal one is often the one that went wrong, so it comes along.
    for start in (*range(max(chosen, default=-1), -1, -1), len(steps)):
        for given in _positions(reading, steps[start:], fault):
            try:
                scenario = _scenario(fault, reading, given, steps[start:])
                trace = trace_of(scenario, rules, traced=True)
            except UnospecError:
                continue
            same = fault.kind is not Kind.ILLEGAL or trace.beats[-1].refusal == fault.clause
            if same and not fails_under(trace, rules):
                return trace
    return None


def blamed(fault: Fault, trace: Trace | None, rules: Rules) -> Clause | None:
    """Of the clauses that the fault depends on, the latest that is more than bookkeeping."""
    named = rules.find_clause(fault.clause) if fault.clause else None
    if fault.kind is Kind.ILLEGAL and not named:
        return None
    if named and (named.sheet != "folded" or named.ruling or named.kind == "move"):
        return named
    steps = fault.reading.steps[-1:] if fault.reading else ()
    acted = [id_ for step in steps for id_ in step.applied]
    if trace:
        acted = [id_ for beat in trace.beats if not beat.refusal for id_ in beat.applied]
    if fault.kind is Kind.REFUSED and fault.move:
        last = trace.beats[-2].applied if trace else ()
        lifting = (rules.clauses[id_] for id_ in last if rules.clauses[id_].kind == "except")
        own = rules.find_clause(rules.moves[fault.move.name].clause)
        return next((each for each in lifting if _matters(each, trace)), own)
    suspects = [rules.clauses[id_] for id_ in dict.fromkeys(reversed(acted))]
    suspects = [each for each in suspects if not each.ruling and each.kind in _ACTING_KINDS]
    plain = [each for each in suspects if each.sheet != "folded"]
    found = next((each for each in plain if _matters(each, trace)), named)
    found = found or next((each for each in suspects if _matters(each, trace)), None)
    if found is None and fault.reading and steps:
        return rules.find_clause(rules.moves[steps[-1].move.name].clause)
    return found


def _matters(clause: Clause, trace: Trace | None) -> bool:
    if trace is None:
        return True
    changed = without(trace.rules, clause.id)
    if changed is None:
        return False
    if trace.beats[-1].refusal:
        return trace_of(trace.scenario, changed).beats[-1].refusal is None
    return fails_under(trace, changed)


def _without_unused(move: Move, rules: Rules) -> Move:
    """Less the optional arguments that no clause ever requires."""
    plans = rules.plan.moves[move.name].arguments if move.name in rules.moves else ()
    optional = (each for each in plans if each.range and each.declaration.optional)
    unused = {each.declaration.name for each in optional if not each.requirements}
    return replace(move, arguments={k: v for k, v in move.arguments.items() if k not in unused})


def _positions(reading: Reading, steps: Sequence[Step], fault: Fault) -> Iterator[Given]:
    table = steps[0].before if steps else reading.table
    state, rules = table.state(), table.rules
    drawn = [each for step in steps for each in step.drawn]
    chance: Json = {}
    for rolled in (each for step in steps for each in step.rolls):
        chance.setdefault(rolled.device, []).append(rolled.outcome)
    if steps and steps[0].move.name == "deal":
        dealer, dealt = steps[0].move.seat, [e for e in steps[0].drawn if e.seat is not None]
        hands = [[e.card for e in dealt if e.seat == seat] for seat in range(table.players)]
        new = Given(
            table.players,
            draw=[each.card for each in drawn],
            dealer=None if dealer == table.players - 1 else dealer,
            scores=state["scores"] if any(state["scores"]) else None,
            chance=chance,
        )
        if dealt and (len(steps) > 1 or "hand_sizes" not in fault.fields):
            yield replace(new, hands=hands, draw=new.draw[len(dealt) :])
        yield new
    elif table["stage"] == "turn" and not table.question and state["discard"]:
        whole = replace(Given.of_position(state, rules), chance=chance)
        cards = [each.card for each in drawn]
        short = replace(whole, discard=state["discard"][:1], draw=cards, rest="draw")
        if any(step.refilled for step in steps):
            yield replace(short, draw=cards[: len(state["draw"])], rest="discard")
        yield short
        yield replace(whole, discard=state["discard"], draw=cards, rest="draw")


def _scenario(fault: Fault, reading: Reading, given: Given, steps: Sequence[Step]) -> Scenario:
    made: list[Attempt | Expectation] = [
        Attempt("do", step.before.as_counted(step.move)) for step in steps
    ]
    table: Table = reading.table
    fields = fault.fields[:1]  # Any others mostly follow from the first.
    if fault.kind is Kind.ILLEGAL and fault.move:
        made.append(Attempt("reject", _without_unused(fault.move, table.rules)))
    elif fault.move:
        made.append(Attempt("do", fault.move))
        table, fields = reading.table.after(fault.move, (), ())[0], _AFTER_A_LEGAL_MOVE
    if fields:
        state = table.state()
        state["hand_sizes"] = [len(hand) for hand in state["hands"]]
        if any(step.mixed or step.refilled for step in steps):
            fields = tuple("hand_sizes" if name == "hands" else name for name in fields)
        made.append(Expectation({name: state[name] for name in fields}))
    return Scenario(f"line-{fault.line}", "", given, tuple(made))
