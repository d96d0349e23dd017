"""A game server on a plain engine, with random players, which logs as docs/logs.md describes.

It shares no code with the reference and never corrects the engine. Like any server, it asks the
engine what the player to move is waiting for, and writes down whatever the engine then does.
"""

import random
from itertools import groupby
from operator import itemgetter

from support.plain_engine import COLORS, FOUR, color_of, rank_of

RANKS = [*"123456789", "skip", "reverse", "draw-two"]
DECK = [f"{color}-{rank}" for color in COLORS for rank in ["0", *RANKS, *RANKS]]
DECK += ["wild", FOUR] * 4

STYLES = ("full", "sparse")
TABLE = ("top", "color", "turn", "direction")
RESULT = ("winner", "points", "scores", "match_winners")
MOST_ROUNDS = 4
# A faulty engine may never end a round, or refuse every move.
MOST_TRIES = 1500
MOST_REFUSALS_IN_A_ROW = 40


def log_of(answerer_factory, games, seed, style):
    """The lines of a log of `games` games, each on a new engine.

    A "full" log has a state after every move. A "sparse" one has no pass or accept, and only the
    last state of each round. The style does not change the games.
    """
    if style not in STYLES:
        raise ValueError(f"the style must be one of {STYLES}, not {style!r}")
    lines = [{"event": "log", "version": 1, "rules": "official"}]
    for number in range(1, games + 1):
        game = Game(answerer_factory(), random.Random(f"{seed}/{number}"), style == "full")
        game.play()
        lines += [{"game": number, **line} for line in game.lines]
    return lines


def new_position(deck, players, dealer, scores):
    return {
        "stage": "new",
        "players": players,
        "hands": [[] for _ in range(players)],
        "draw": deck,
        "discard": [],
        "color": None,
        "turn": 0,
        "direction": "clockwise",
        "dealer": dealer,
        "scores": scores,
    }


class Game:
    """One round or match: sends the players' moves to the engine, and keeps the lines."""

    def __init__(self, engine, chance, full):
        self.engine, self.chance, self.full, self.lines = engine, chance, full, []
        self.seats = chance.choice([2, 2, 3, 3, 4, 4, 4, 5, 6, 7, 8, 9, 10])
        self.players = Players(engine, chance)

    def play(self):
        is_match = self.chance.random() < 0.3
        scores = [self.chance.randrange(300, 500) if is_match else 0 for _ in range(self.seats)]
        dealer = self.chance.randrange(self.seats)
        position = new_position(self.chance.sample(DECK, len(DECK)), self.seats, dealer, scores)
        load = {"cmd": "load", "rules": "official", "seed": self.chance.randrange(2**31)}
        self.state = self.engine(load | {"position": position})["state"]
        for _ in range(MOST_ROUNDS if is_match else 1):
            dealer = self.deal(dealer)
            if dealer is None or not self.play_round() or self.engine.match_winners:
                break
            dealer = (dealer + 1) % self.seats
        self.lines.append({"event": "end"})

    def deal(self, first):
        """The seat that dealt, which is the first from `first` that the engine lets, or None."""
        totals = {"scores": list(self.state["scores"])} if "scores" in self.state else {}
        for seat in [*range(first, self.seats), *range(first)]:
            reply = self.engine({"cmd": "move", "seat": seat, "move": "deal"})
            if "rejected" not in reply:
                break
        else:
            return None
        self.state, turned = reply["state"], list(self.engine.turned)
        hands = [list(hand) for hand in self.state["hands"]]
        # The engine may have gone on to give cards, which are no part of the deal.
        for receiver, card in self.engine.given:
            hands[receiver].remove(card)
        deal = {"event": "deal", "dealer": self.state.get("dealer", seat), "hands": hands}
        self.log(deal | {"opening": turned if turned[1:] else turned[0]} | totals)
        return seat

    def play_round(self):
        """Whether the round came to its end."""
        self.players.start_round()
        refusals = 0
        for _ in range(MOST_TRIES):
            if self.engine.winner is not None or refusals == MOST_REFUSALS_IN_A_ROW:
                break
            refusals = 0 if self.send(self.players.next_move()) else refusals + 1
        finished = self.engine.winner is not None
        self.lines.append({"event": "state", "state": self.view(TABLE + RESULT * finished)})
        if finished and self.chance.random() < 0.3:
            self.send(self.players.stray_move())
        return finished

    def send(self, move):
        """Whether the engine made the move."""
        reply = self.engine({"cmd": "move", **move})
        if "unsupported" in reply:
            return False
        self.state, made = reply["state"], "rejected" not in reply
        line = {"event": "move", **move} | ({} if made else {"rejected": reply["rejected"]})
        self.log(line if self.full or move["move"] not in ("pass", "accept") else None)
        if made:
            self.players.see(move)
        return made

    def log(self, line):
        """Writes the line, if any, then the cards that it drew, and the state on the last."""
        lines = [line] if line else []
        for seat, given in groupby(self.engine.given, key=itemgetter(0)):
            lines.append({"event": "cards", "seat": seat, "cards": [card for _, card in given]})
        if self.full:
            lines[-1]["state"] = self.view(TABLE)
        self.lines += lines

    def view(self, fields):
        view = {"hand_sizes": [len(hand) for hand in self.state["hands"]]}
        view |= {field: self.state[field] for field in fields if field in self.state}
        # The engine goes on changing its lists.
        return {key: list(value) if type(value) is list else value for key, value in view.items()}


class Players:
    """Everyone at the table. They judge for themselves what fits and who missed a call."""

    def __init__(self, engine, chance):
        self.engine, self.chance = engine, chance
        self.sloppiness = chance.choice([0.02, 0.08, 0.2])

    def start_round(self):
        self.silent = None
        self.tries = 0
        # At some tables the players hoard cards for a while, so that the draw pile runs out.
        self.hoarding_tries = self.chance.choice([0, 0, 0, 150, 300])

    def sometimes(self, share):
        return self.chance.random() < share

    def see(self, move):
        if move["move"] == "play" and len(self.engine.hands[move["seat"]]) == 1:
            self.silent = None if move.get("uno") else move["seat"]
        elif move["move"] in ("play", "draw", "catch", "call-uno") and self.sometimes(0.7):
            # Otherwise somebody is slow, and may yet shout when the chance has gone.
            self.silent = None

    def next_move(self):
        self.tries += 1
        if self.silent is not None and self.sometimes(0.45):
            return self.shout(self.silent)
        return self.stray_move() if self.sometimes(self.sloppiness) else self.turn_move()

    def shout(self, target):
        if self.sometimes(0.3):
            return {"seat": target, "move": "call-uno"}
        others = [seat for seat in range(self.engine.players) if seat != target]
        return {"seat": self.chance.choice(others), "move": "catch", "target": target}

    def turn_move(self):
        engine, seat = self.engine, self.engine.turn
        if engine.asking:
            return {"seat": seat, "move": "choose", "color": self.chance.choice(COLORS)}
        if engine.owed:
            if engine.suspect and self.sometimes(0.5):
                return {"seat": seat, "move": "challenge"}
            return {"seat": seat, "move": "draw" if engine.has("one-button") else "accept"}
        hand = engine.hands[seat]
        cards = [card for card in hand if card == engine.drawn] if engine.has_drawn else hand
        cards = list(filter(self.fits, cards))
        if engine.color in map(color_of, hand) and self.sometimes(0.5):
            cards = [card for card in cards if card != FOUR]
        hoarding = self.tries < self.hoarding_tries and len(engine.draw) + len(engine.discard) > 20
        if cards and not self.sometimes(0.5 if hoarding else 0.08):
            return self.play(seat, self.chance.choice(cards))
        return {"seat": seat, "move": "pass" if engine.has_drawn else "draw"}

    def fits(self, card):
        top = self.engine.discard[0]
        return color_of(card) in (None, self.engine.color) or rank_of(card) == rank_of(top)

    def play(self, seat, card):
        move = {"seat": seat, "move": "play", "card": card}
        if not color_of(card):
            move["color"] = self.chance.choice(COLORS)
        if self.sometimes({2: 0.6, 3: 0.1}.get(len(self.engine.hands[seat]), 0)):
            move["uno"] = True
        return move

    def stray_move(self):
        """A move made with no look at the table, which is most often illegal."""
        engine, choice = self.engine, self.chance.choice
        seat = engine.turn if self.sometimes(0.6) else self.chance.randrange(engine.players)
        name = choice(["play"] * 8 + ["draw", "pass"] * 2 + ["accept", "challenge", "choose", ""])
        if not name:
            return self.shout(min(range(engine.players), key=lambda at: len(engine.hands[at])))
        if name == "choose":
            return {"seat": seat, "move": name, "color": choice(COLORS)}
        if name != "play":
            return {"seat": seat, "move": name}
        hand = engine.hands[seat]
        move = self.play(seat, choice(hand if hand and self.sometimes(0.9) else DECK))
        if self.sometimes(0.3):
            move.pop("color", None)
        return move
