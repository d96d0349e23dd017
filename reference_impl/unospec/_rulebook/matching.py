"""The table behind "Can I play this on that?", filled by playing every pair of cards."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from unospec._art.cards import Sprite
from unospec._engines.protocol import Json
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language.deck import Card
from unospec._language.rules import Rules
from unospec._rulebook.library import Library
from unospec._rulebook.render import render
from unospec._rulebook.sheet import is_telling
from unospec._rulebook.site import TABLE, Entry, Page, Site
from unospec._semantics.errors import IllegalMove, RuleFault

_MOST_CARDS = 80
_Answer = tuple[bool, bool, tuple[str, ...]]
"""Whether the card can be played at once, whether only later, and the clauses that say so."""


def can_tabulate(rules: Rules) -> bool:
    """Whether the game is one of laying one-sided cards on a pile, and of a size to list."""
    deck = rules.deck
    return "shedding" in rules.modules and not deck.two_sided and len(deck.cards) <= _MOST_CARDS


def add_matching(site: Site, library: Library, rulesets: Mapping[str, Rules]) -> None:
    """Add the page that says what can be played on what. `rulesets` are given by title."""
    tables = {}
    for index, (title, rules) in enumerate(rulesets.items()):
        tables[f"matching/{index}"] = title
        site.add_data(f"matching/{index}", matching_data(rules, library))
    title = "Can I play this on that?"
    entry = Entry("", title, "Tap two cards and find out.", ("match", "fit", "put"))
    body = render("matching", "matching", tables=tables)
    site.add_page(Page("matching", title, body, (), (entry,), ("assets/matching.js",)), TABLE)


def matching_data(rules: Rules, library: Library) -> Json:
    art, cards = Sprite(rules.deck.cards.values()), list(rules.deck.cards.values())
    answers: dict[_Answer, int] = {}
    listed = []
    for top in cards:
        rows = {}
        for color in [None] if top.color or not rules.deck.colors else rules.deck.colors:
            settled, fresh = _tables(rules, top, color)
            row = (_answer(settled, fresh, card) for card in cards)
            rows[color or ""] = [answers.setdefault(answer, len(answers)) for answer in row]
        listed.append(
            {"name": top.name, "color": top.color, "picture": art.card(top), "rows": rows}
        )
    return {
        "cards": listed,
        "colors": {color: art.swatch(color) for color in rules.deck.colors},
        "answers": [
            {"allowed": allowed, "later": later, "reasons": _reasons(ids, rules, library)}
            for allowed, later, ids in answers
        ],
        "definitions": art.definitions(),
    }


def _reasons(ids: tuple[str, ...], rules: Rules, library: Library) -> list[Json]:
    clauses = filter(None, map(rules.find_clause, ids))
    return [{"text": rules.sentence(clause), "link": library.link(clause)} for clause in clauses]


def _tables(rules: Rules, top: Card, color: str | None) -> tuple[Table, Table]:
    """The top card lying there with nothing pending, and the same card just played."""
    players = max(rules.players[0], min(3, rules.players[1]))
    position = {"hands": [[]] * players, "discard": [top.name], "color": top.color or color}
    settled = Table.load(rules, position, traced=True)
    others = [card for card in rules.deck.in_order if card is not top]
    settled["draw_pile"].extend(others)
    for hand in settled["seat.hand"]:
        hand.extend(others[:1] * 2)
    fresh = _holding(settled, top)
    named = [move for move in _plays(fresh) if move.arguments.get("color", color) == color]
    with suppress(RuleFault):
        if named:
            fresh.apply(named[0])
            if fresh.winner is None and fresh["discard_pile"][-1] is top:
                return settled, fresh
    return settled, settled


def _answer(settled: Table, fresh: Table, card: Card) -> _Answer:
    allowed, clauses = _attempt(fresh, card)
    if allowed:
        return True, False, clauses
    allowed_later, lasting = _attempt(settled, card)
    return False, allowed_later, clauses if allowed_later else lasting


def _attempt(table: Table, card: Card) -> tuple[bool, tuple[str, ...]]:
    """Whether the player to move can play a card, and the clauses that are worth telling."""
    table = _holding(table, card)
    plays = _plays(table) or [Move(table.turn, "play", {"card": card.name})]
    try:
        table.apply(plays[0])
    except (IllegalMove, RuleFault) as refusal:
        return False, (refusal.clause,)
    clauses = (table.rules.clauses[id_] for id_ in dict.fromkeys(table.applied()))
    return True, tuple(clause.id for clause in clauses if is_telling(clause))[:2]


def _holding(table: Table, card: Card) -> Table:
    """A copy in which the player to move holds three of a card, so that no other matters."""
    copy = table.copy()
    copy["seat.hand"][copy.turn][:] = [card] * 3
    return copy


def _plays(table: Table) -> list[Move]:
    options: list[tuple[Any, ...]] = []
    with suppress(RuleFault):
        options = table.options("play", table.turn)
    return [table.move_of("play", table.turn, option) for option in options]
