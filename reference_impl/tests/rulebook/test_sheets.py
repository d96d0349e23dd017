"""What a rule sheet says, and in which order."""

import pytest

from unospec._compiler.rulesets import load_rules
from unospec._language.loader import shipped_modules
from unospec._rulebook.deck_view import kinds_by_side
from unospec._rulebook.render import content
from unospec._rulebook.sheet import lines_of, sections_of


def read(expression):
    sections = sections_of(lines_of(load_rules(expression)))
    return {
        section.topic: [line.clause.id.partition(".")[2] for line in section.lines]
        for section in sections
    }


def test_the_official_sheet_follows_the_order_of_play():
    sheet = read("official")
    assert list(sheet) == list(content("words")["topics"])
    assert sheet["setup"] == ["cut-for-deal", "deal-hands", "first-turn"]
    assert sheet["turn"] == ["play", "match"]
    assert sheet["drawing"][:3] == ["draw", "draw-one", "drawn-only"]


def test_an_exception_follows_the_rule_that_it_lifts():
    cards = read("stacking")["cards"]
    assert cards[cards.index("no-answer") + 1] == "answer"


@pytest.mark.parametrize(
    ("expression", "topic", "left"),
    [
        ("official:opening=number", "opening", ["opening-card", "opening-number"]),
        ("strict-draw-four", "challenge", ["no-bluff"]),
        ("free-draw-four", "challenge", ["always-lawful"]),
    ],
)
def test_rules_that_cannot_come_up_drop_out(expression, topic, left):
    assert read(expression)[topic] == left


@pytest.mark.parametrize(
    ("expression", "said", "unsaid"),
    [
        ("stacking+jump-in", "answer", "twos-only fours-only jump-cancels"),
        ("stacking:stacks=twos,across=both", "twos-only answer-up", "answer answer-down"),
        ("stacking:stacks=fours,across=both", "fours-only answer-down", "answer answer-up"),
        ("seven-o:swaps=sevens", "seven sevens-only", "zero last-zero zeros-only"),
        ("seven-o:swaps=zeros", "zero zeros-only", "seven name-partner always-named last-seven"),
        ("forced-play+play-any-after-draw", "must-play older-card-too", "another-instead"),
        ("forced-play:must_play=drawn+draw-until-playable", "play-drawn", "must-play may-keep"),
        ("forced-play:must_play=drawn+play-any-after-draw", "another-instead", "older-card-too"),
        ("no-action-finish", "number-last", "no-wild-last no-draw-card-last draw-cards"),
        ("no-action-finish:barred=wilds", "no-wild-last", "number-last no-draw-card-last"),
        ("no-action-finish:barred=draw-cards", "no-draw-card-last", "number-last no-wild-last"),
        ("official:held_wild=guilty", "wild-counts", "lawful"),
        ("official:held_wild=guilty+strict-draw-four", "no-held-wild", "wild-counts"),
        ("official:opening=colored", "opening-colored opening-skip", "opening-wild"),
        ("official:opening_reverse=left", "opening-reverse-left", "opening-reverse"),
    ],
)
def test_a_sheet_says_only_what_is_true_of_its_values(expression, said, unsaid):
    ids = {line.clause.id.partition(".")[2] for line in lines_of(load_rules(expression))}
    assert ids & {*said.split(), *unsaid.split()} == set(said.split())


def test_overtaken_clauses_exist():
    overtaken = content("words")["overtaken"]
    named = {*overtaken, *(id_ for listed in overtaken.values() for id_ in listed)}
    shipped = {clause.id for module in shipped_modules().values() for clause in module.clauses}
    assert named - shipped == set()


def test_the_deck_is_sorted_into_kinds():
    (kinds,) = kinds_by_side(load_rules("official:wild_points=40").deck)
    assert [(kind.title, kind.total, kind.worth) for kind in kinds] == [
        ("Numbers", 76, "worth their number"),
        ("Skip", 8, "20 points each"),
        ("Reverse", 8, "20 points each"),
        ("Draw Two", 8, "20 points each"),
        ("Wild", 4, "40 points each"),
        ("Wild Draw Four", 4, "50 points each"),
    ]


def test_both_sides_of_a_two_sided_deck_are_shown():
    sides = kinds_by_side(load_rules("flip").deck)
    assert [sum(kind.total for kind in side) for side in sides] == [112, 112]
    assert "Draw Five" in [kind.title for kind in sides[1]]
