"""How many copies of its cards an engine has. No move shows it, since `load` brings the cards."""

from __future__ import annotations

from unospec._conformance.identify.changes import Family, Guess
from unospec._engines.engine import Engine
from unospec._engines.protocol import EngineError, Json
from unospec._language.rules import Rules
from unospec._scenarios.scenario import Given

_USUAL_TABLE = 4


def counted_copies(engine: Engine, family: Family, seed: int) -> Guess | None:
    """The house rules that give the largest deck which it loads whole.

    None if it loads none, or also loads that deck with a copy too many, and so does not count.
    """
    decks = [(guess, rules) for guess in family.recounts() if (rules := family.rules(guess))]
    for guess, rules in sorted(decks, key=lambda deck: -len(deck[1].deck.in_order)):
        whole = _whole_deck(rules, engine)
        if _loads(engine, rules, whole, seed):
            # As many cards as before, since a limit on their number says nothing of the deck.
            miscounted = whole | {"draw": [*whole["draw"][:-1], whole["discard"][0]]}
            return None if _loads(engine, rules, miscounted, seed) else guess
    return None


def _whole_deck(rules: Rules, engine: Engine) -> Json:
    least, most = engine.hello().players or rules.players
    players = min(max(least, min(_USUAL_TABLE, most)), rules.players[1])
    top, *plain = (name for name, card in rules.deck.cards.items() if card.number)
    hands = [plain[2 * seat : 2 * seat + 2] for seat in range(players)]
    return Given(players, hands, discard=[top]).position(rules)


def _loads(engine: Engine, rules: Rules, position: Json, seed: int) -> bool:
    try:
        return not engine.load(rules, position, seed).unsupported
    except EngineError:
        return False
