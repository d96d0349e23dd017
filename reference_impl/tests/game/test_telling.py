"""Cards and moves in words."""

import pytest

from unospec._compiler.rulesets import load_rules
from unospec._game.move import Move, parse_move
from unospec._game.table import Table
from unospec._game.telling import Teller, card_in_words, rank_in_words, words_in, you_or_bot
from unospec._wording import label


@pytest.mark.parametrize(
    ("name", "in_a_sentence", "as_a_title"),
    [
        ("red-5", "red 5", "Red 5"),
        ("blue-draw-two", "blue Draw Two", "Blue Draw Two"),
        ("wild-draw-four", "Wild Draw Four", "Wild Draw Four"),
        ("wild", "Wild", "Wild"),
        ("red-1/pink-flip", "red 1 / pink Flip", "Red 1 / Pink Flip"),
    ],
)
def test_a_card_in_words(name, in_a_sentence, as_a_title):
    assert (card_in_words(name), label(name)) == (in_a_sentence, as_a_title)


def test_a_rank_in_words():
    assert [rank_in_words("draw-two"), rank_in_words(0)] == ["Draw Two", "0"]


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("0 draw", "Player A draws."),
        ("1 play wild green", "Player B plays Wild, naming green."),
        ("0 play red-7 uno", "Player A plays Red 7 with the UNO call."),
        ("0 play wild blue to 2", "Player A plays Wild, naming blue and Player C."),
        ("2 catch 0", "Player C catches Player A."),
    ],
)
def test_a_move_is_told_as_a_sentence(text, sentence):
    rules = load_rules("official")
    assert Teller(rules, {}).made(parse_move(text, rules)) == sentence


def test_the_verb_agrees_with_its_subject():
    teller = Teller(load_rules("official"), {}, you_or_bot)
    told = [tell(Move(seat, "pass")) for tell in (teller.made, teller.tried) for seat in (0, 1)]
    assert told == ["You pass.", "Bot 1 passes.", "You try to pass.", "Bot 1 tries to pass."]


def test_a_card_that_a_view_lacks_stays_hidden():
    rules = load_rules("official")
    table = Table.deal(rules, 2, 1)
    teller, seen = Teller(rules, table.view(0)), words_in(table.view(0))
    own, others = table.state()["hands"]
    secret = next(card for card in others if card not in (*own, table.state()["top"]))
    assert teller.made(Move(1, "play", {"card": secret}), seen) == "Player B plays (face down)."
    assert label(own[0]) in teller.made(Move(1, "play", {"card": own[0]}), seen)


def test_a_two_sided_card_is_called_by_the_side_in_play():
    rules = load_rules("flip")
    name, sides = next(iter(rules.deck.cards)), rules.names.faces
    called = [Teller(rules, {"extra": {sides.name: up}}).value(name) for up in sides.type.choices]
    assert " / ".join(called) == label(name)
