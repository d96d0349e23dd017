"""Cards as SVG, drawn from a deck's data and the looks in cards.yaml.

A page draws each face once, in a sprite, and refers to it wherever the card appears:

    art = Sprite(rules.deck.cards.values())
    body = art.card(card) + art.back()
    page = f"<style>{STYLE}</style>{body}{art.definitions()}"
"""

from __future__ import annotations

import textwrap
import zlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import yaml
from markupsafe import Markup, escape

from unospec._wording import label

STYLE = (
    ".card{width:var(--card,3.2em);aspect-ratio:60/88;flex:none;vertical-align:middle;"
    "font:700 10px Arial,Helvetica,sans-serif;text-anchor:middle;letter-spacing:0;"
    "print-color-adjust:exact}"
)
"""CSS for the pictures. Set `--card` to choose their width."""

_PAPER, _INK, _EDGE = "#fffdf8", "#231f20", "#8d8a94"
_FIELD = "M3 7a4 4 0 0 1 4-4h46a4 4 0 0 1 4 4v64H3z"


class Face(Protocol):
    """What a picture needs to know of a card."""

    @property
    def face(self) -> str: ...
    @property
    def color(self) -> str | None: ...
    @property
    def rank(self) -> str | int | None: ...
    @property
    def back(self) -> Face: ...
    @property
    def is_back(self) -> bool: ...
    @property
    def traits(self) -> Mapping[str, object]: ...


class Sprite:
    """The pictures of one deck on one page. Two sprites can share a page."""

    def __init__(self, deck: Iterable[Face]) -> None:
        cards = list(deck)
        backs = [card.back for card in cards if card.back.is_back]
        self._colors = {False: _colors_of(cards), True: _colors_of(backs)}
        self._palette = _color_looks(cards + backs)
        self._symbols: dict[str, str] = {}

    def card(self, card: Face) -> Markup:
        """The upper face of a card. Pass `card.back` for the other face of a two-sided one."""
        return _use(self.symbol(card), label(card.face))

    def back(self) -> Markup:
        """A card lying face down."""
        lines = "".join(f"M12 {y}l9-7 9 7 9-7 9 7" for y in range(24, 80, 12))
        drawing = (
            f'{_frame(_PAPER)}<rect x="3" y="3" width="54" height="82" rx="4" fill="#46506b"/>'
            f"{_stroke(lines, '#8f9bbd', 2)}"
        )
        return _use(self._define(drawing), "Face-down card")

    def swatch(self, color: str) -> Markup:
        """A color's mark on its hue, the size of a letter, to stand beside the color's name."""
        look = self._look(color)
        return Markup(
            '<svg class="swatch" viewBox="-9 -9 18 18" width="1.1em" height="1.1em" '
            f'aria-hidden="true"><rect x="-9" y="-9" width="18" height="18" rx="4" '
            f'fill="{look["fill"]}"/>{_mark(look, 0, 0, _ink(look))}</svg>'
        )

    def symbol(self, card: Face) -> str:
        """The id of a face's drawing, for a script that writes its own `<use>`."""
        return self._define(self._draw(card))

    def definitions(self) -> Markup:
        """Every drawing used so far. Put it anywhere in the page, once, after the last use."""
        groups = "".join(f'<g id="{key}">{symbol}</g>' for key, symbol in self._symbols.items())
        return Markup(
            '<svg width="0" height="0" style="position:absolute" aria-hidden="true">'
            f"<defs>{groups}</defs></svg>"
        )

    def _define(self, drawing: str) -> str:
        key = f"c{zlib.crc32(drawing.encode('utf-8', 'replace')):x}"
        self._symbols[key] = drawing
        return key

    def _look(self, color: str | None) -> dict[str, str]:
        return self._palette.get(color, _looks()["other_colors"][0])

    def _draw(self, card: Face) -> str:
        look = self._look(card.color)
        ink = _ink(look)
        tags, picture = _picture(card, ink)
        blank = [_frame("#17161c" if card.is_back else _PAPER)]
        blank.append(f'<path d="{_FIELD}" fill="{look["fill"]}"/>')
        if card.color:
            blank.append(_mark(look, 12.5, 12.5, ink))
        else:
            blank += self._stripes(self._colors[card.is_back])
        caption = " ".join([*([card.color] if card.color else []), *tags]).replace("-", " ")
        blank.append(_text(caption.upper(), 82.5, 10, _PAPER if card.is_back else _INK))
        shared = self._define("".join(blank))
        return "".join([f'<use href="#{shared}"/>', picture, *self._corner(card, ink)])

    def _corner(self, card: Face, ink: str) -> Iterable[str]:
        """A second color or a badge, at the top right."""
        for trait, value in card.traits.items():
            if isinstance(value, str) and value in self._palette and value != card.color:
                look = self._look(value)
                yield f'<path d="M30 3h23a4 4 0 0 1 4 4v23z" fill="{look["fill"]}" stroke="#fff"/>'
                yield _mark(look, 49, 11, _ink(look), 0.75)
            elif value and trait in _looks()["badges"]:
                icon = _stroke(_looks()["icons"][_looks()["badges"][trait]], ink, 5)
                yield f'<g transform="translate(47 12.5)scale(.36)">{icon}</g>'

    def _stripes(self, colors: list[str]) -> Iterable[str]:
        """The stripes of a card of no color: every color of its side of the deck."""
        shown = colors[:6]
        for index, color in enumerate(shown):
            look, width = self._look(color), 54 / len(shown)
            left = 3 + index * width
            yield f'<path d="M{left:g} 60h{width:g}v11H{left:g}z" fill="{look["fill"]}"/>'
            yield _mark(look, left + width / 2, 65.5, _ink(look), 0.6)


def palette(faces: Iterable[Face]) -> dict[str | None, tuple[str, str]]:
    """The fill and the ink of each color, and under None those of cards that have none."""
    return {color: (look["fill"], _ink(look)) for color, look in _color_looks(faces).items()}


def _color_looks(faces: Iterable[Face]) -> dict[str | None, dict[str, str]]:
    unlisted = [color for color in _colors_of(faces) if color not in _looks()["colors"]]
    spare = _looks()["other_colors"]
    return {
        None: _looks()["colorless"],
        **_looks()["colors"],
        **{color: spare[index % len(spare)] for index, color in enumerate(unlisted)},
    }


@cache
def _looks() -> dict[str, Any]:
    looks: dict[str, Any] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return looks


def _colors_of(cards: Iterable[Face]) -> list[str]:
    return list(dict.fromkeys(card.color for card in cards if card.color))


def _picture(card: Face, ink: str) -> tuple[list[str], str]:
    """The middle of a card, and the words of its name that neither that nor its color shows."""
    words = str(card.rank).split("-")
    shown = {*words, *(card.color or "").split("-")}
    tags = [word for word in card.face.split("-") if word not in shown]
    while words[0] in _looks()["prefixes"]:
        tags.append(words[0])
        if len(words) == 1:
            break
        del words[0]
    rank = "-".join(words)
    look = _looks()["ranks"].get(rank) or ({"text": rank.upper()} if len(rank) <= 3 else {})
    middle = 41 if card.color else 32
    if not look:
        lines = textwrap.wrap(" ".join(words).upper(), 9, max_lines=3, placeholder="…")
        first = middle + 10.5 - 6.5 * len(lines)
        return tags, "".join(
            _text(line, first + 13 * row, 11.5, ink) for row, line in enumerate(lines)
        )
    note, scale = "", 1.0
    if "note" in look:
        note, middle, scale = _text(look["note"].upper(), middle + 23, 10, ink), middle - 4, 0.8
    if "icon" in look:
        icon = _stroke(_looks()["icons"][look["icon"]], ink, 4.6)
        return tags, f'<g transform="translate(30 {middle})scale({scale:g})">{icon}</g>{note}'
    size = (44, 35, 27)[len(look["text"]) - 1] * scale
    return tags, _text(look["text"], middle + size * 0.36, size, ink) + note


def _ink(look: Mapping[str, str]) -> str:
    return look.get("ink", "#fff")


def _frame(paper: str) -> str:
    return f'<rect x=".5" y=".5" width="59" height="87" rx="6" fill="{paper}" stroke="{_EDGE}"/>'


def _mark(look: Mapping[str, str], x: float, y: float, ink: str, scale: float = 1) -> str:
    place = f"translate({x:g} {y:g})" + (f"scale({scale:g})" if scale != 1 else "")
    return f'<path d="{_looks()["marks"][look["mark"]]}" transform="{place}" fill="{ink}"/>'


def _stroke(path: str, ink: str, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width:g}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _text(text: str, y: float, size: float, ink: str) -> str:
    # No font is shipped, so a line that may be too wide is squeezed to fit.
    per_letter = 0.58 if size > 20 else 0.7
    fit = ' textLength="49" lengthAdjust="spacingAndGlyphs"' * (len(text) * size * per_letter > 51)
    return f'<text x="30" y="{y:g}" font-size="{size:g}" fill="{ink}"{fit}>{escape(text)}</text>'


def _use(symbol: str, name: str) -> Markup:
    return Markup(
        '<svg class="card" viewBox="0 0 60 88" role="img"><title>{}</title><use href="#{}"/></svg>'
    ).format(name, symbol)
