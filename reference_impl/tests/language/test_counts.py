"""Changing how many cards a deck has, and how many players a table seats."""

import json

import pytest

from support.cli import run
from support.rules import problems_of, write_module
from unospec._compiler.dead_clauses import dead_clauses
from unospec._compiler.rulesets import load_rules
from unospec._game.table import Table
from unospec._language.loader import shipped_modules

EDITIONS = [name for name, module in shipped_modules().items() if module.kind == "edition"]


def clause(formal):
    return f"clauses: [{{id: it, text: It., {formal}}}]"


@pytest.mark.parametrize(
    ("formal", "changed"),
    [
        ("when: card is red-7, copies: 5", {"red-7": 5}),
        ("when: card.restricted, copies: copies * 2", {"wild-draw-four": 8}),
        ("when: card.wild, unless: card.draws > 0, copies: 0", {"wild": 0}),
        ("when: card.rank is wild, copies: hand_size", {"wild": 7}),
        ("when: hand_size is 5, decks: 2", {}),
    ],
)
def test_counts_change_and_nothing_else(tmp_path, formal, changed):
    usual, rules = load_rules("official").deck, load_rules(write_module(tmp_path, clause(formal)))
    assert rules.deck.counts == {name: n for name, n in (usual.counts | changed).items() if n}
    for name, card in rules.deck.cards.items():
        assert (card.points, card.traits) == (usual.cards[name].points, usual.cards[name].traits)
    assert ("mine.it" in dead_clauses(rules)) == (not changed)


@pytest.mark.parametrize("name", ["a", "z"])
def test_decks_multiply_after_copies_whatever_the_names(tmp_path, name):
    mine = write_module(tmp_path, clause("when: card is red-7, copies: 5"), name)
    assert load_rules(f"{mine}+more-decks:decks=3").deck.counts["red-7"] == 15


def test_two_counts_of_a_card_clash_only_where_their_order_is_open_and_matters(tmp_path):
    three = clause("when: card is red-0, copies: 3")
    (problem,) = problems_of(write_module(tmp_path, three) + "+two-zeros")
    assert problem.message == "'mine.it' clashes with 'two-zeros.zeros': both count 'red-0'"
    assert load_rules(write_module(tmp_path, three, extends="two-zeros")).deck.counts["red-0"] == 3
    two = write_module(tmp_path, clause("when: card is red-0, copies: 2"))
    assert load_rules(f"{two}+two-zeros").deck.counts["red-0"] == 2


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (clause("copies: copies - 2"), "cannot be -1 copies of 'red-0'"),
        (clause("copies: 1000000000"), "over the limit of 2,000 cards"),
        (clause("copies: owed"), "parameters only"),
        (clause("copies: 1, when: card is top"), "'top' is not one"),
        (clause("copies: 1, decks: 2"), "cannot have both"),
        (clause("decks: 0"), "cannot be 0 decks"),
        (clause("decks: 19"), "over the limit of 2,000 cards"),
        (clause("decks: 2, when: card.wild"), "'card' is not known"),
        ("replace_players: [0, 4]", "cannot be 0 to 4 players"),
        ("replace_players: [5, 4]", "cannot be 5 to 4 players"),
        ("replace_players: [2, 101]", "cannot be 2 to 101 players"),
        ("replace_players: [2, players]", "parameters only"),
        ("replace_players: [2, 12]\nplayers: [2, 4]", "either"),
    ],
)
def test_a_wrong_count(tmp_path, body, message):
    (problem,) = problems_of(write_module(tmp_path, body))
    assert message in problem.message
    assert problem.place.line in (4, 5)


def test_a_table_widens_past_the_modules_that_are_extended_and_no_others(tmp_path):
    wide = write_module(tmp_path, "replace_players: [2, hand_size + 8]")
    assert load_rules(wide).players == (2, 15)
    assert load_rules(f"{wide}+official:hand_size=5").players == (2, 13)
    assert load_rules(f"{wide}+flex").players == (2, 8)
    assert load_rules(f"{wide}+more-decks").players == (2, 15)
    crowd = write_module(tmp_path, "players: [18, 30]", "crowd", "more-decks")
    assert load_rules(crowd).players == (18, 20)
    assert "cannot be combined" in problems_of(f"{crowd}+{wide}")[0].message
    assert (
        load_rules(write_module(tmp_path, "replace_players: [2, 12]", "b", "flex")).players[1] == 12
    )


@pytest.mark.parametrize(
    ("players", "extends", "seated", "warned"),
    [
        ([2, 15], "official", (2, 10), True),
        ([1, 6], "official", (2, 6), True),
        ([3, 6], "official", (3, 6), False),
        ([2, 30], "more-decks", (2, 20), False),
    ],
)
def test_players_only_narrows_and_check_says_so(tmp_path, players, extends, seated, warned):
    path = write_module(tmp_path, f"players: {players}", extends=extends)
    assert load_rules(path).players == seated
    checked = run("check", path)
    assert checked.code == 0
    assert ("'players' has no effect" in checked.stdout + checked.stderr) == warned


@pytest.mark.parametrize("edition", ["official", *EDITIONS])
def test_more_decks_doubles_every_edition(edition):
    one, two = load_rules(edition), load_rules(f"{edition}+more-decks")
    assert two.deck.counts == {name: 2 * copies for name, copies in one.deck.counts.items()}
    own_limit = edition != "official" and shipped_modules()[edition].players
    assert two.players == (own_limit or (2, 20))
    assert len(Table.deal(two, two.players[1], 1).cards()) == 2 * len(one.deck.in_order)


@pytest.mark.parametrize("decks", [2, 3, 4])
def test_each_deck_seats_ten(decks):
    options = "--rules", f"more-decks:decks={decks}", "--rounds", 2, "--format", "json"
    report = run("simulate", *options, "--players", 10 * decks).json()
    assert (len(report["wins"]), sum(report["wins"])) == (10 * decks, 2)
    refused = run("simulate", *options, "--players", 10 * decks + 1)
    assert (refused.code, f"2 to {10 * decks} players" in refused.stderr) == (2, True)


def test_forty_seats_through_the_protocol():
    rules = "more-decks:decks=4"
    state = Table.deal(load_rules(rules), 40, 1).state()
    position = {key: state[key] for key in ("hands", "discard", "draw")} | {"turn": 39}
    lines = [
        {"cmd": "load", "rules": rules, "seed": 1, "position": position},
        {"cmd": "move", "seat": 39, "move": "draw"},
    ]
    replies = run("serve", stdin="\n".join(map(json.dumps, lines))).stdout.splitlines()
    assert json.loads(replies[1])["state"]["hands"][39] == [*state["hands"][39], state["draw"][0]]


def test_diff_shows_the_counts_and_no_game_that_one_deck_cannot_hold():
    shown = run("diff", "official", "more-decks+two-zeros", "--seed", 1).stdout
    assert "Deck: 108 -> 224 cards" in shown
    assert "two-zeros.zeros: Each color has two 0s." in shown
    assert "holds" not in shown
