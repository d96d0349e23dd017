"""Correct and faulty variants of the plain engine, and how the kit fares on them."""

from functools import cache

from support.plain_engine import PlainEngine
from unospec._cli.commands.fuzz import GAMES
from unospec._compiler.rulesets import load_rules
from unospec._conformance.fuzz.fuzzing import fuzz
from unospec._conformance.runner import Outcome, run_case
from unospec._engines.engine import InProcessEngine
from unospec._scenarios import suite

CORRECT = {
    "like-the-reference": "",
    "every-freedom": "auto eager packets reshuffles idle fussy last-waits no-discard",
    "least-there-is": "bare auto eager packets no-challenge no-calls no-list no-dealt no-empty",
    "other-rulings": "cut-backward winner-deals guilty-takes-back late-guilt long-window stuck "
    "fines-groundless colorless-last no-draw no-scores",
    "lenient": "bare gives-first last-waits reshuffles guilty-loses-turn ignores-groundless",
}

# Each is a place in the engine, and after `@` the only circumstance in which it goes wrong.
FAULTS = """
    skip-does-nothing@counterclockwise  skip-skips-two@last-seat  skip-does-nothing@yellow
    skip-does-nothing@2-players  skip-skips-two@10-players  skip-does-nothing@again
    reverse-does-nothing@counterclockwise  reverse-does-nothing@again  reverse-acts-late@green
    reverse-skips-wrongly@3-players  reverse-skips-wrongly@2-players  reverse-acts-late@first-seat
    draw-two-one-more@again  draw-two-one-less@blue  draw-two-hits-backward@counterclockwise
    draw-two-one-more@last-seat  draw-two-one-less@2-players
    wild-draw-four-one-less@again  wild-draw-four-hits-backward@counterclockwise
    wild-draw-four-one-more@last-seat  wild-draw-four-keeps-color@yellow
    wild-skips@2-players  wild-keeps-color@again  number-skips@last-seat  number-keeps-color@green
    skip-keeps-color  reverse-keeps-color  draw-two-keeps-color  play-takes-both-copies
    refuses-wild-on-wild  refuses-same-color  refuses-skip-on-its-like  refuses-last-wild
    refuses-drawn-card@counterclockwise  refuses-keeping-a-fit@2-players  refuses-bluff
    refuses-draw-by-choice@last-seat  allows-unmatched-number@blue  allows-unmatched-reverse
    allows-play-out-of-turn@last-seat  allows-draw-out-of-turn@2-players  allows-stacking@2-players
    allows-play-while-owing  allows-second-draw  allows-any-card-after-a-draw  allows-free-pass
    allows-draw-after-the-end  allows-play-before-the-color  allows-colorless-wild-draw-four
    draw-outlasts-play  draw-outlasts-pass@2-players  pass-goes-backward@counterclockwise
    pass-skips@last-seat  draw-gives-two@again  penalty-from-the-bottom  catch-from-the-bottom
    debtor-keeps-turn@counterclockwise  debt-outlasts-payment@2-players
    refill-copies-top  refill-loses-oldest  refill-loses-wilds  refill-loses-twins
    refill-forgets-color  refill-resets-direction  refill-keeps-bottom  refill-never@again
    penalty-stops-at-refill  challenge-stops-at-refill  catch-stops-at-refill  last-stops-at-refill
    guilt-by-new-color  guilt-by-wild  guilt-by-number  never-guilty@counterclockwise
    guilty-costs-six  innocent-costs-four@2-players  failed-challenger-keeps-turn@last-seat
    hand-not-shown  call-outlasts-a-draw  early-call-counts  call-ignored@last-seat
    window-outlasts-draw  window-outlasts-play  late-call-does-not-save  caught-twice
    catch-moves-turn  refuses-catch-out-of-turn  call-never-missed@2-players
    last-draw-two-is-free@counterclockwise  last-skip-does-not-win  points-miss-twins
    points-miss-last-seat  reverse-worth-more  score-forgets-total  target-one-more
    opening-four-stays  opening-four-is-lost  opening-skip-ignored@2-players
    opening-reverse-stays-clockwise  seat-zero-starts  choice-ends-turn  deals-eight@10-players
    skip-does-nothing@after-refill  draw-two-one-more@7-players
""".split()  # noqa: SIM905

# No scenario can depend on the result of a shuffle, and none is as long as a real game.
BEYOND_SCENARIOS = """
    shuffle-does-nothing  shuffle-reverses  shuffle-sorts  shuffle-only-cuts  shuffle-misses-first
    number-skips@late  draw-gives-two@late
""".split()  # noqa: SIM905


def plain_engine(switches="", fault=None, reached=None):
    return InProcessEngine(lambda: PlainEngine(switches.split(), fault, reached))


@cache
def official_cases():
    rulesets = [load_rules("official")]
    return suite.cases_of(suite.shipped_files(rulesets), rulesets)


@cache
def _cases_reaching():
    """For each fault, the scenarios in which it would fire. The others cannot catch it."""
    reached, found = set(), {}
    engine = plain_engine(reached=reached)
    for case in official_cases():
        reached.clear()
        run_case(case, engine)
        for fault in reached:
            found.setdefault(fault, []).append(case)
    return found


def caught_by_suite(fault):
    engine = plain_engine(fault=fault)
    cases = _cases_reaching().get(fault if "@" in fault else f"{fault}@always", ())
    return any(run_case(case, engine).outcome is Outcome.FAILED for case in cases)


def fuzzed(switches="", fault=None, games=GAMES, seed=1):
    """The report of a run that stops at its first failure."""
    with plain_engine(switches, fault) as engine:
        rules = load_rules("official")
        return fuzz(engine, rules, games, seed, going_on=lambda report: not report.failures)


def suite_alarms(switches):
    engine = plain_engine(switches)
    results = (run_case(case, engine) for case in official_cases())
    return [
        result.case.scenario.id
        for result in results
        if result.outcome in (Outcome.FAILED, Outcome.ERROR)
    ]
