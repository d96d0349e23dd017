"""What becomes of a scenario under a ruleset with more modules or other parameters."""

from __future__ import annotations

from collections import Counter

from unospec._compiler.dead_clauses import dead_clauses
from unospec._conformance.coverage import fails_under
from unospec._conformance.reliance import freedom_relied_on
from unospec._conformance.scenario_run import play
from unospec._engines.reference import ReferenceEngine
from unospec._errors import InputError
from unospec._language.module import Clause
from unospec._language.rules import Rules
from unospec._referee.rulings import without
from unospec._scenarios.scenario import Attempt
from unospec._scenarios.suite import Case
from unospec._scenarios.trace import Trace, trace_of


def superseding_clause(case: Case, seed: int) -> str:
    """The clause under which the scenario no longer holds, or '' if it still does.

    A scenario that fails under its own rules too is not superseded: it is wrong. Nor is one in
    which a rule goes wrong as it runs, since that must come to light.
    """
    scenario, own, rules = case.scenario, case.file.rules, case.rules
    for name in scenario.given.named_cards(own) - Counter(rules.deck.counts):
        source = own.deck.cards[name].clause
        pairing = (clause.id for clause in rules.clauses.values() if clause.pairs)
        recounting = reversed(rules.deck.recounted.get(name, ()))
        return next(recounting, None) or rules.replaced.get(source) or next(pairing, source)
    if not rules.players[0] <= scenario.given.players <= rules.players[1]:
        return _limiting_module(rules, scenario.given.players)
    try:
        trace = trace_of(scenario, rules)
    except InputError:
        return next((clause.id for clause in _news(own, rules)), rules.expression)
    run = play(trace, ReferenceEngine(), seed)
    if run.error:
        return ""
    if run.passed and not freedom_relied_on(trace, seed, seeds=1):
        return ""
    original = trace_of(scenario, own)
    if not play(original, ReferenceEngine(), seed).passed:
        return ""
    if run.passed and freedom_relied_on(original, seed, seeds=1):
        return ""
    return _culprit(case, original, run.failed_step)


def _culprit(case: Case, original: Trace, failed_step: int | None) -> str:
    """Of the new clauses, one that acted otherwise than before, or whose absence mends it."""
    news = _news(case.file.rules, case.rules)
    if len(news) == 1:
        return news[0].id
    traced_steps = trace_of(case.scenario, case.rules, traced=True).steps
    traced_steps = traced_steps if failed_step is None else traced_steps[: failed_step + 1]
    acted = [
        name
        for taken, old in zip(traced_steps, original.steps, strict=False)
        if isinstance(taken.step, Attempt)
        and (taken.after != old.after or taken.refusal != old.refusal)
        for name in taken.acted
        if name not in dead_clauses(case.rules)
    ]
    suspects = sorted(news, key=lambda c: acted.index(c.id) if c.id in acted else len(acted))
    for clause in suspects:
        if not fails_under(original, without(case.rules, clause.id)):
            return clause.id
    return suspects[0].id if suspects else case.rules.expression


def _news(own: Rules, rules: Rules) -> list[Clause]:
    """The clauses that modules add, then those that a parameter wakes, changes or puts to sleep."""
    no_news = {*own.clauses, *dead_clauses(rules), *rules.checks}
    added = [clause for clause in rules.clauses.values() if clause.id not in no_news]
    if own.parameters == {name: rules.parameters[name] for name in own.parameters}:
        return added
    kept = [clause for clause in rules.clauses.values() if clause.id in own.clauses]
    woken = [clause for clause in kept if clause.id in dead_clauses(own) - dead_clauses(rules)]
    retuned = [clause for clause in kept if rules.sentence(clause) != own.sentence(clause)]
    asleep = [clause for clause in kept if clause.id in dead_clauses(rules) - dead_clauses(own)]
    return added + woken + retuned + asleep


def _limiting_module(rules: Rules, players: int) -> str:
    limits = rules.player_limits.items()
    return next(name for name, (least, most) in limits if not least <= players <= most)
