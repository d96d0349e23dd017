"""Cards are told apart without their hues, whatever the deck."""

import re
from xml.etree import ElementTree

import pytest

from unospec._art.cards import Sprite
from unospec._compiler.rulesets import load_rules
from unospec._language.loader import shipped_modules

GAMES = [name for name, module in shipped_modules().items() if module.kind in ("game", "edition")]


def colorless_drawings(deck):
    """Each face's shapes and letters, with every reference followed and every hue removed."""
    art = Sprite(deck.cards.values())
    keys = {face.face: art.symbol(face) for face in deck.faces}
    groups = {symbol.get("id"): symbol for symbol in ElementTree.fromstring(art.definitions())[0]}

    def flat(element):
        if element.tag == "use":
            return flat(groups[element.get("href")[1:]])
        kept = {
            name: value for name, value in element.items() if name not in ("id", "fill", "stroke")
        }
        return repr((kept, element.text, [flat(child) for child in element]))

    return {name: flat(groups[key]) for name, key in keys.items()}


@pytest.mark.parametrize("game", [*GAMES, "official-112:extra=both"])
def test_no_two_faces_differ_only_in_hue(game):
    drawings = colorless_drawings(load_rules(game).deck)
    alike = [name for name, drawing in drawings.items() if [*drawings.values()].count(drawing) > 1]
    assert alike == []


def test_unknown_colors_and_ranks_are_spelled_out(tmp_path):
    (tmp_path / "odd.yaml").write_text(
        "unospec: 1\nmodule: odd\ntitle: Odd\nextends: official\nclauses:\n"
        "  - id: more\n    text: More cards.\n    cards:\n"
        "      - {colors: [mauve, silver], ranks: [gift, double-trouble, 1000],\n"
        "         count: 1, points: 1}\n"
    )
    drawings = colorless_drawings(load_rules("./odd.yaml", tmp_path).deck)
    assert len(set(drawings.values())) == len(drawings)
    words = re.findall(r"[A-Z]{4,}", drawings["silver-double-trouble"])
    assert sorted(words) == ["DOUBLE", "SILVER", "TROUBLE"]


def test_a_picture_is_named_for_a_screen_reader():
    deck = load_rules("official").deck
    picture = Sprite(deck.cards.values()).card(deck.cards["red-draw-two"])
    assert "<title>Red Draw Two</title>" in picture
