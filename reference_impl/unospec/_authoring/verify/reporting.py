"""A verification's report, for people and as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from unospec._authoring.verify.small_decks import SmallDeck
from unospec._authoring.verify.verification import Verification
from unospec._authoring.verify.violation import Defect, Kind
from unospec._compiler.dead_clauses import dead_clauses
from unospec._errors import Problem
from unospec._scenarios.scenario_writer import scenario_text
from unospec._wording import wrapped

_INVARIANTS = {
    Kind.CARDS: "no card is lost or duplicated",
    Kind.STUCK: "there is always a legal move",
    Kind.ENDLESS: "the round can always end",
    Kind.FAULT: "no rule goes wrong as it runs",
    Kind.ALWAYS: "every 'always' clause holds",
}


def report_lines(report: Verification) -> Iterator[str]:
    for defect in report.findings:
        yield from _defect_lines(defect)
        yield ""
    yield from _sampled_lines(report)
    yield from _proved_lines(report)
    yield from _variation_lines(report)
    yield from _clause_lines(report)


def report_json(report: Verification) -> dict[str, Any]:
    return {
        "rules": report.rules.expression,
        "seed": report.seed,
        "findings": [_defect_json(defect) for defect in report.findings],
        "settings": [
            {"setting": variation.setting, "held": not found}
            for variation, found in report.variations
        ],
        "sampled": {
            "games": report.games,
            "moves": report.moves,
            "players": report.players,
            "reordered": report.reordered,
        },
        "small_decks": [
            {
                "cards": list(deck.cards),
                "players": deck.players,
                "positions": deck.positions,
                "complete": deck.complete,
                "proved": [str(kind) for kind in _INVARIANTS if _proves(deck, kind)],
            }
            for deck in report.small_decks
        ],
        "clauses": {
            "applied": report.applied,
            "unseen": report.unseen,
            "dormant": [id_ for id_ in report.rules.clauses if id_ in dead_clauses(report.rules)],
        },
    }


def _defect_json(defect: Defect) -> dict[str, Any]:
    violation, scenario = defect.violation, defect.scenario
    return {
        "kind": str(violation.kind),
        "message": _message(defect),
        "setting": defect.setting or None,
        "hint": violation.hint,
        "proved": violation.proved,
        "clauses": list(violation.clauses),
        "places": [
            {"file": place.file, "line": place.line, "column": place.column}
            for place in defect.places
        ],
        "scenario": scenario and scenario_text(scenario),
    }


def _message(defect: Defect) -> str:
    message = defect.violation.message
    return f"with {defect.setting}, {message}" if defect.setting else message


def _defect_lines(defect: Defect) -> Iterator[str]:
    violation, places = defect.violation, [replace(place, source="") for place in defect.places]
    others = zip(violation.clauses[1:], places[1:], strict=True)
    related = tuple(Problem(f"'{id_}' is here", place) for id_, place in others)
    yield str(Problem(_message(defect), places[0] if places else None, related=related))
    if violation.hint:
        yield _paragraph(f"hint: {violation.hint}")
    if defect.scenario:
        bare = replace(defect.scenario, title="", clauses=(), note="")
        yield from (line[2:] for line in scenario_text(bare).splitlines()[1:])


def _sampled_lines(report: Verification) -> Iterator[str]:
    players = report.players
    counts = f"{players[0]} to {players[-1]}" if len(players) > 1 else str(players[0])
    yield (
        f"Sampled on the full deck: {report.games:,} games, {report.moves:,} moves,"
        f" {counts} players, seed {report.seed}"
    )
    found = {defect.violation.kind for defect in report.defects}
    claims = dict(_INVARIANTS)
    if report.reordered:
        claims[Kind.ORDER] = "the order of the modules' effects makes no difference"
    for kind, claim in claims.items():
        untried = kind is Kind.ENDLESS and found - {Kind.UNREACHED}
        yield f"  {'FAILED' if kind in found else 'open' if untried else 'held':6}  {claim}"


def _proved_lines(report: Verification) -> Iterator[str]:
    decks = report.small_decks
    done = [deck for deck in decks if deck.complete]
    if not done:
        why = ": no small deck could be searched to the end" if decks else ""
        yield f"Proved: nothing{why}"
        return
    yield (
        f"Searched to the end: {len(done)} of {len(decks)} small decks,"
        f" {sum(deck.positions for deck in done):,} positions"
    )
    yield _paragraph(
        f"Each has {len(done[0].cards)} cards, for one round between {done[0].players} players who"
        " start with one card. Every deal, move, shuffle and roll was followed."
    )
    for kind, claim in _INVARIANTS.items():
        count = sum(_proves(deck, kind) for deck in done)
        some = f", on {count} of them; the others fail it only with so few cards"
        if any(defect.violation.kind is kind for defect in report.defects):
            some = f", on {count} of them"
        yield f"  {'proved' if count else 'open':6}  {claim}{some if count < len(done) else ''}"


def _variation_lines(report: Verification) -> Iterator[str]:
    if report.variations:
        yield "Other values of your parameters, one at a time:"
    for variation, found in report.variations:
        yield f"  {'FAILED' if found else 'held':6}  {variation.setting}"


def _clause_lines(report: Verification) -> Iterator[str]:
    dead = len(dead_clauses(report.rules))
    more = f", {dead} ruled out by the cards or parameters" if dead else ""
    yield f"Clauses: {len(report.applied)} seen to apply, {len(report.unseen)} not seen{more}"
    if report.unseen and not report.findings:
        yield _paragraph(f"Not seen, being rare or shadowed: {', '.join(report.unseen)}")


def _proves(deck: SmallDeck, kind: Kind) -> bool:
    return deck.complete and kind not in deck.broken


def _paragraph(text: str) -> str:
    return wrapped(text, "  ", "  ", split_words=True)
