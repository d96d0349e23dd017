"""Games that lean toward the rare, from positions that real play can come to.

A game starts with a real deal, or at a table whose shape an earlier game reached: the same pile
sizes, scores and extra state, with the cards dealt anew. So no position is made up from nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from random import Random
from typing import Any

from unospec._compiler.program import Program
from unospec._errors import InputError
from unospec._game.move import Move
from unospec._game.table import Table
from unospec._language.module import Clause
from unospec._language.rules import Rules
from unospec._scenarios.scenario import Given
from unospec._search.biases import Bias, each_slant
from unospec._search.game import Chooser, Game, Options, legal_options, restated
from unospec._search.mentions import cards_bearing_on
from unospec._semantics.errors import IllegalMove, RuleFault

Play = Callable[[Game, Chooser], bool]
"""Plays one game with the chooser's moves, and says whether more are wanted."""

LONG_GAME, _SHORT_GAME, _OPENING_ONLY = 300, 30, 6
"""In moves."""
_WHOLE_GAME_EVERY = 12
_TRIAL_DEALS = 12


class Explorer:
    def __init__(self, rules: Rules, seed: int, long_game: int = LONG_GAME) -> None:
        self.rules, self._random, self._long_game = rules, Random(seed), long_game
        self._shapes: dict[tuple[Any, ...], Given] = {}
        self._games = 0
        self.dealt: dict[int, int] = {}
        """The player counts that can be dealt to, and how many cards their hands take."""
        self.refusing: set[str] = set()
        """The clauses that stand against the other counts."""
        for players in range(rules.players[0], rules.players[1] + 1):
            try:
                self.dealt[players] = self._cards_dealt(players)
            except InputError:
                self.refusing.update(Program.of(rules, traced=True).applied)
        if not self.dealt:
            Table.deal(rules, rules.players[0], 0, traced=True)  # Raises, with the reason.
        self._statable = any(map(self._deal_can_be_stated, range(_TRIAL_DEALS)))

    def explore(self, games: int, play: Play, about: Sequence[Clause] = ()) -> None:
        """Half of the games turn on the cards that bear on one of the clauses."""
        themes = [cards for each in about if (cards := cards_bearing_on(self.rules, each))]

        def run(bias: Bias) -> bool:
            if themes and self._random.random() < 0.5:
                bias = bias.with_cards(self._random.choice(themes))
            return play(*self._game(bias))

        each_slant(self.rules, list(self.dealt), games, self._random.getrandbits(32), run)

    def _cards_dealt(self, players: int) -> int:
        try:
            return sum(map(len, Table.deal(self.rules, players, 0, traced=True)["seat.hand"]))
        except RuleFault:
            return 0

    def _deal_can_be_stated(self, seed: int) -> bool:
        """Not so if every deal sets state that a scenario cannot give."""
        with suppress(RuleFault, InputError):
            table = Table.deal(self.rules, min(self.dealt), seed, traced=True)
            if given := restated(table):
                return Game(given).table(self.rules, traced=True).key() == table.key()
        return False

    def _game(self, bias: Bias) -> tuple[Game, Chooser]:
        random, whole = self._random, self._games % _WHOLE_GAME_EVERY == 0
        self._games += 1
        shapes = [each for each in self._shapes.values() if each.players == bias.players]
        if whole or not shapes or random.random() < 0.15:
            given = self._new_deal(bias)
            length = _OPENING_ONLY if shapes else _SHORT_GAME
            length = self._long_game if whole or not self._statable else length
        else:
            given, length = self._dealt_anew(random.choice(shapes), bias), _SHORT_GAME
        return Game(given, seed=random.getrandbits(32)), self._chooser(bias, length)

    def _new_deal(self, bias: Bias) -> Given:
        random, players = self._random, bias.players
        cards = self._slanted([card.name for card in self.rules.deck.in_order], bias)
        cards.insert(self.dealt[players], cards.pop(0))  # As the opening card.
        dealer = random.randrange(players)
        return Given(players, draw=cards, dealer=dealer, scores=self._scores(players, bias))

    def _dealt_anew(self, shape: Given, bias: Bias) -> Given:
        assert shape.hands is not None
        position, rules = shape.position(self.rules), self.rules
        piles = (*shape.hands, position["draw"], position["discard"])
        cards = iter(self._slanted([card for pile in piles for card in pile], bias))
        top = next(cards)
        hands: list[list[str]] = [[] for _ in shape.hands]
        draw: list[str] = []
        for row in zip_longest(*shape.hands, position["draw"]):
            for pile, held in zip((*hands, draw), row, strict=True):
                if held:
                    pile.append(next(cards))
        given = replace(shape, hands=hands, draw=draw, discard=[top, *cards], color=None)
        colors = rules.deck.colors_up(back=given.upper_face(top, rules).is_back)
        if colors and not given.top_color(rules):
            given = replace(given, color=self._random.choice(colors))
        return replace(given, scores=shape.scores or self._scores(shape.players, bias))

    def _slanted(self, cards: list[str], bias: Bias) -> list[str]:
        """Shuffled, with the slant's cards toward the front."""
        random = self._random.random
        return sorted(cards, key=lambda name: random() * (0.03 if name in bias.cards else 1))

    def _scores(self, players: int, bias: Bias) -> list[int] | None:
        _, target = self.rules.names.parameters.get("target", (None, None))
        if not bias.late or not isinstance(target, int):
            return None
        return [max(0, target - self._random.choice((1, 1, 30, target))) for _ in range(players)]

    def _chooser(self, bias: Bias, length: int) -> Chooser:
        left = iter(range(length))

        def choose(table: Table, options: Options) -> Move | None:
            if self._statable:
                self._keep_shape(table, options)
            if not options or next(left, None) is None:
                return None
            [name] = self._random.choices(list(options), bias.weights(self.rules, options))
            return table.move_of(name, *self._random.choice(options[name]))

        return choose

    def _keep_shape(self, table: Table, options: Options) -> None:
        sizes = [len(hand) for hand in table["seat.hand"]]
        extra = (each for each in self.rules.names.variables.values() if each.extra)
        kind = (
            *(len(sizes), sizes.count(0), min(min(sizes), 4), max(sizes).bit_length()),
            min(len(table["draw_pile"]), 4).bit_length(),
            *(_outline(table[each.name]) for each in extra),
        )
        if kind not in self._shapes and (given := restated(table)):
            with suppress(InputError, IllegalMove, RuleFault):
                loaded = Game(given).table(self.rules, traced=True)
                if _lasting(loaded) == _lasting(table) and legal_options(loaded) == options:
                    self._shapes[kind] = given


def _outline(value: object) -> object:
    """As much of a value as makes a table of another shape."""
    if isinstance(value, list | tuple):
        return frozenset(map(_outline, value))
    return value if isinstance(value, str) else bool(value)


def _lasting(table: Table) -> list[object]:
    """The state that is more than a note about the last move."""
    variables = table.rules.names.variables.values()
    return [table[each.name] for each in variables if each.per_seat or each.lasts == "match"]
