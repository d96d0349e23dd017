"""Where games start: positions with the whole deck that lean toward the rare."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import cycle
from random import Random

from unospec._engines.protocol import Hello, Json
from unospec._errors import InputError
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._scenarios.scenario import Given
from unospec._search.biases import Bias
from unospec._semantics.errors import RuleFault


class Shape(Enum):
    ORDINARY = auto()
    LAST_CARDS = auto()
    LOW_PILE = auto()
    """The draw pile is about to run out."""
    FEW_LEFT = auto()
    """So few cards lie outside the hands that a shuffle has next to no choice."""
    OPENING = auto()
    LONG = auto()


_LENGTHS = {
    Shape.ORDINARY: 24,
    Shape.LAST_CARDS: 14,
    Shape.LOW_PILE: 16,
    Shape.FEW_LEFT: 16,
    Shape.OPENING: 6,
    Shape.LONG: 300,
}
_MIX = (
    *(Shape.ORDINARY, Shape.LAST_CARDS, Shape.OPENING, Shape.FEW_LEFT, Shape.LAST_CARDS),
    *(Shape.OPENING, Shape.ORDINARY, Shape.LAST_CARDS, Shape.LOW_PILE, Shape.OPENING),
)


@dataclass(frozen=True, slots=True)
class Start:
    given: Given
    shape: Shape

    @property
    def length(self) -> int:
        """The most legal moves to make from here."""
        return _LENGTHS[self.shape]


class Positions:
    def __init__(self, rules: Rules, hello: Hello, random: Random) -> None:
        self._rules, self._hello, self._random = rules, hello, random
        self._shapes = cycle([*_MIX * 3, Shape.LONG, *_MIX * 3])
        self._deck = [card.name for card in rules.deck.in_order]
        self._dealt: dict[int, int | None] = {}

    def next(self, bias: Bias, players: int) -> Start:
        shape, hello = next(self._shapes), self._hello
        opens = hello.lists("deal") and (hello.loads("new") or hello.loads("dealt"))
        if not hello.loads("turn"):
            given = self._opening(players, bias)
            shape = Shape.LONG if shape is Shape.LONG else Shape.ORDINARY
        elif shape is Shape.OPENING and opens:
            given = self._opening(players, bias)
        else:
            shape = Shape.LAST_CARDS if shape is Shape.OPENING else shape
            given = self._in_play(players, bias, shape)
        return Start(replace(given, chance=self.rolls(_LENGTHS[shape])), shape)

    def refill(self, players: int) -> Given:
        """One card to draw, and one of nearly every other kind in the discard pile."""
        random, cards = self._random, self._rules.deck.cards
        kinds = list(dict.fromkeys(self._deck))
        spare = list(self._deck)
        for name in kinds:
            spare.remove(name)
        while len(spare) < 2 * players + 1:
            spare.append(kinds.pop())
        top = min(kinds, key=lambda name: not cards[name].numbered)
        under = [name for name in kinds if name != top]
        random.shuffle(under)
        hands = [spare[1 + seat :: players] for seat in range(players)]
        given = Given(players, hands, [top, *under], spare[:1], chance=self.rolls(60))
        return self._colored(given)

    def rolls(self, count: int) -> Json:
        """The next outcomes of each device, with the unlikely ones as often as any."""
        tables = self._rules.names.chance.items()
        possible = {name: [k for k, n in table.weights.items() if n] for name, table in tables}
        return {name: self._random.choices(each, k=count) for name, each in possible.items()}

    def _opening(self, players: int, bias: Bias) -> Given:
        random, hello, deck = self._random, self._hello, self._rules.deck
        cards = self._slanted(bias)
        symbols = sorted({str(card.rank) for card in deck.in_order if not card.numbered})
        if symbols and random.random() < 0.85:
            rank = random.choice(symbols)
            alike = [name for name in cards if deck.cards[name].rank == rank]
            for name in random.sample(alike, min(len(alike), random.choice((1, 1, 2)))):
                cards.insert(0, cards.pop(cards.index(name)))
        dealer = random.randrange(players - 1) if random.random() < 0.3 else None
        opening, cards = cards[:2], cards[2:]
        if hello.loads("dealt") and (random.random() < 0.6 or not hello.loads("new")):
            held = players * min(3, len(cards) // (players + 1))
            hands = [cards[seat:held:players] for seat in range(players)]
            return Given(players, hands, draw=opening + cards[held:], dealer=dealer)
        dealt = self._cards_dealt(players)
        return Given(players, draw=cards[:dealt] + opening + cards[dealt:], dealer=dealer)

    def _cards_dealt(self, players: int) -> int:
        if players not in self._dealt:
            try:
                self._dealt[players] = sum(
                    map(len, Table.deal(self._rules, players, 0)["seat.hand"])
                )
            except (InputError, RuleFault):
                self._dealt[players] = None
        return self._dealt[players] or 0

    def _in_play(self, players: int, bias: Bias, shape: Shape) -> Given:
        random, cards = self._random, self._slanted(bias)
        low = shape in (Shape.LOW_PILE, Shape.FEW_LEFT)
        ending = shape is Shape.LAST_CARDS or (low and random.random() < 0.4)
        sizes = (1, 1, 2, 2, 2, 3) if ending else (3, 4, 5, 7)
        most = max(1, len(cards) // (players + 2))
        turn, way = random.randrange(players), random.choice((1, -1))
        top, draw = cards.pop(random.randrange(min(8, len(cards)))), []
        hands: list[list[str]] = [[] for _ in range(players)]
        wanted = [min(most, random.choice(sizes)) for _ in hands]
        for row in range(max(wanted)):
            for step in range(players):
                if row < wanted[seat := (turn + way * step) % players]:
                    hands[seat].append(cards.pop(0))
            draw.append(cards.pop(0))
        faces = self._rules.deck.cards
        like = [name for name in cards if faces[name].color == faces[hands[turn][0]].color]
        if ending and like and random.random() < 0.6:  # So that the first card fits.
            cards.append(top)
            cards.remove(top := random.choice(like))
        under: list[str] = []
        if shape is Shape.LOW_PILE:
            keep = random.randint(1, 3)
            draw, under = draw[:keep], draw[keep:] + cards
        elif shape is Shape.FEW_LEFT:
            cards = draw + cards
            keep, buried = random.choice((1, 1, 1, 2, 3)), random.choice((1, 1, 1, 2, 3, 5))
            draw, under = cards[:keep], cards[keep : keep + buried]
            hands[(turn - way) % players] += cards[keep + buried :]
        else:
            draw += cards
        direction = "clockwise" if way == 1 else "counterclockwise"
        given = Given(players, hands, [top, *under], draw, turn=turn, direction=direction)
        return self._colored(replace(given, scores=self._scores(given) if bias.late else None))

    def _colored(self, given: Given) -> Given:
        colors = self._rules.deck.colors_up(back=False)
        if given.top_color(self._rules) or not colors:
            return given
        return replace(given, color=self._random.choice(colors))

    def _slanted(self, bias: Bias) -> list[str]:
        """Shuffled, with one color and the slant's cards toward the front, and twins at times."""
        random, deck = self._random, self._rules.deck
        color = random.choice([*deck.colors_up(back=False), None])
        symbol = random.choice((0.15, 0.4, 1))
        twins = {name: random.random() for name in deck.counts} if random.random() < 0.2 else {}

        def depth(name: str) -> float:
            card = deck.cards[name]
            weight = (0.2 if name in bias.cards else 1) * (1 if card.numbered else symbol)
            weight *= 0.3 if card.color in (color, None) else 1
            return weight * (twins.get(name) or random.random())

        return sorted(self._deck, key=depth)

    def _scores(self, given: Given) -> list[int] | None:
        """Close to the target, often just what the others hold. Partners sit opposite."""
        _, target = self._rules.names.parameters.get("target", (None, None))
        if not isinstance(target, int):
            return None
        others = (hand for seat, hand in enumerate(given.hands or ()) if seat != given.turn)
        held = sum(self._rules.deck.cards[name].points for hand in others for name in hand)
        short = [
            self._random.choice((held, held, held + 1, held + 1, 1, target // 2)) for _ in range(2)
        ]
        return [max(0, target - max(1, short[seat % 2])) for seat in range(given.players)]
