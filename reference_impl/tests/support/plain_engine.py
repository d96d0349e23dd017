"""An UNO engine written from the rule texts, which shares no code with the reference.

It has switches for what a correct engine may do its own way, and places where a fault can be
put in (see `faults.py`). As a script it is an adapter: `plain_engine.py [SWITCH...] [FAULT]`.
"""

import json
import random
import sys

FREEDOMS = {
    "auto": "makes a forced pass or accept itself",
    "gives-first": "gives the cards for a Draw Two at once, and then waits for accept",
    "eager": "refills the draw pile as soon as it is empty",
    "packets": "deals in packets, and sorts the hands",
    "reshuffles": "shuffles a returned opening card in before it turns another",
    "idle": "reports no turn or color once the round is over, and no direction between two",
    "fussy": "refuses a color on a card that takes none",
    "last-waits": "lets a last draw card wait for accept",
    "one-button": "takes a draw by a player who owes cards as an accept",
    "only-move": "makes any move that is its player's only one itself, though never on load",
    "random-refill": "refills an empty draw pile at random moments",
}
RULINGS = {
    "cut-backward": "draws for the cut from the last seat",
    "winner-deals": "lets the winner deal the next round",
    "guilty-loses-turn": "skips the challenger even after a guilty verdict",
    "guilty-takes-back": "returns an unlawful card to the offender's hand",
    "late-guilt": "judges the hand as it is at the challenge",
    "long-window": "allows a catch after accept or challenge",
    "ignores-groundless": "ignores a groundless call or catch",
    "fines-groundless": "gives two cards for a groundless call or catch",
    "stuck": "refuses a draw when no card is left",
    "colorless-last": "takes a last wild with no color",
}
LIMITS = {
    "bare": "reports only the required fields",
    "no-draw": "does not report the draw pile",
    "no-discard": "does not report the discard pile",
    "no-scores": "keeps no totals",
    "no-challenge": "has no challenge",
    "no-calls": "has no call or catch",
    "no-list": "lists no moves in hello",
    "no-dealt": "deals and opens in one call",
    "no-empty": "cannot load an empty draw pile",
}
COLORS = ("red", "yellow", "green", "blue")
FOUR = "wild-draw-four"
MOST_OWN_MOVES = 1000  # A fault can make forced moves go round for ever.

CONDITIONS = {
    "always": lambda e: True,
    "counterclockwise": lambda e: e.was["way"] < 0 and e.players > 2,
    "first-seat": lambda e: e.mover == 0,
    "last-seat": lambda e: e.mover == e.players - 1,
    "again": lambda e: e.occurrence > 1,
    "after-refill": lambda e: e.was["refills"] > 0,
    "late": lambda e: e.moves_made > 60,
    **{f"{n}-players": lambda e, n=n: e.players == n for n in range(2, 11)},
    **{color: lambda e, color=color: e.was["color"] == color for color in COLORS},
}


def color_of(card):
    return None if card.startswith("wild") else card.partition("-")[0]


def rank_of(card):
    return card.partition("-")[2] if color_of(card) else card


def kind_of(card):
    return "number" if rank_of(card).isdigit() else rank_of(card)


def number_of(card):
    return int(rank_of(card)) if kind_of(card) == "number" else 0


class Refused(Exception):
    pass


class PlainEngine:
    """`fault` is a place, or `place@condition`. `reached` collects the faults that would fire.

    For a server's log, `given` holds each seat and card that the last message drew, in order, and
    `turned` the opening cards that it turned.
    """

    def __init__(self, switches=(), fault=None, reached=None):
        unknown = set(switches) - {*FREEDOMS, *RULINGS, *LIMITS}
        assert not unknown, unknown
        self.has, self.reached = set(switches).__contains__, reached
        self.place, _, condition = (fault or "").partition("@")
        self.condition = CONDITIONS[condition or "always"]
        self.moves = ["play", "draw", "pass", "accept", "choose", "cut", "deal"]
        self.moves += ["challenge"] * (not self.has("no-challenge"))
        self.moves += ["call-uno", "catch"] * (not self.has("no-calls"))

    def faulty(self, place):
        if place != self.place and self.reached is None:
            return False
        self.visits.setdefault(place, set()).add(self.attempts)
        self.occurrence = len(self.visits[place])
        if self.reached is not None:
            self.reached.update(f"{place}@{k}" for k, holds in CONDITIONS.items() if holds(self))
        return place == self.place and self.condition(self)

    def __call__(self, message):
        self.given, self.turned = [], []
        if message["cmd"] == "hello":
            hello = {"protocol": 1, "name": "plain"}
            hello |= {} if self.has("no-list") else {"moves": self.moves}
            return hello | ({"stages": ["new", "turn"]} if self.has("no-dealt") else {})
        if message["cmd"] == "load":
            if self.has("no-empty") and not message["position"]["draw"]:
                return {"unsupported": "an empty draw pile"}
            self.load(message["position"], message["seed"])
            return {"state": self.state()}
        if message["move"] not in self.moves:
            return {"unsupported": f"the move {message['move']}"}
        self.mover, self.attempts = message["seat"], self.attempts + 1
        self.was = {"way": self.way, "color": self.color, "refills": self.refills}
        shown, self.shown = self.shown, [[] for _ in self.hands]
        try:
            getattr(self, "on_" + message["move"].replace("-", "_"))(message)
        except Refused as refusal:
            self.shown = shown
            return {"rejected": str(refusal), "state": self.state()}
        self.moves_made += 1
        self.go_on()
        return {"state": self.state()}

    def load(self, position, seed):
        self.random, self.players = random.Random(seed), position["players"]
        self.hands = [list(hand) for hand in position["hands"]]
        self.draw, self.discard = list(position["draw"]), list(position["discard"])
        self.color, self.turn, self.stage = position["color"], position["turn"], position["stage"]
        self.way = 1 if position["direction"] == "clockwise" else -1
        self.dealer, self.scores = position["dealer"], list(position["scores"])
        self.match_winners, self.visits = [], {}
        self.attempts = self.moves_made = self.refills = 0
        self.new_round()

    def new_round(self):
        self.owed = self.points = 0
        self.suspect = self.drawn = self.exposed = self.winner = self.gone_out = None
        self.has_drawn = self.asking = self.prepaid = False
        self.called, self.shown = set(), [[] for _ in self.hands]

    def state(self):
        idle = self.has("idle") and self.winner is not None
        state = {
            "hands": [sorted(hand) if self.has("packets") else hand for hand in self.hands],
            "top": self.discard[0] if self.discard else None,
            "color": None if idle else self.color,
            "turn": None if idle else self.turn,
        }
        if self.has("bare"):
            return state
        clockwise = self.way > 0 or (self.has("idle") and self.players == 2)
        state |= {"direction": "clockwise" if clockwise else "counterclockwise"}
        state |= {"dealer": self.dealer, "winner": self.winner, "points": self.points}
        state |= {"shown": self.shown}
        state |= {} if self.has("no-draw") else {"draw": self.draw}
        state |= {} if self.has("no-discard") else {"discard": self.discard}
        totals = {"scores": self.scores, "match_winners": self.match_winners}
        return state | ({} if self.has("no-scores") else totals)

    def go_on(self):
        self.refill_early()
        for _ in range(MOST_OWN_MOVES * self.has("only-move")):
            if not self.make_only_move():
                break
        if self.winner is not None or self.gone_out is not None:
            return
        forced = self.owed and not (self.suspect and "challenge" in self.moves)
        if forced and self.has("auto"):
            self.settle_debt()
        elif forced and self.has("gives-first") and not self.prepaid:
            self.take(self.turn, self.owed, "penalty")
            self.prepaid = True
        elif self.has("auto") and self.has_drawn and not (self.drawn and self.fits(self.drawn)):
            self.end_turn()

    def make_only_move(self):
        """Whether the player to move had just one move, which is now made."""
        may_catch = self.exposed is not None and "catch" in self.moves
        if self.stage != "turn" or self.winner is not None or self.asking or may_catch:
            return False
        self.mover = self.turn
        if self.owed:
            if self.suspect and "challenge" in self.moves:
                return False
            self.pay()
        elif self.has_drawn:
            if self.drawn and self.fits(self.drawn):
                return False
            self.end_turn()
        else:
            anyone_fits = any(self.fits(card) for hand in self.hands for card in hand)
            blocked = not self.cards_left() and (self.has("stuck") or not anyone_fits)
            if blocked or any(map(self.fits, self.hands[self.turn])):
                return False
            self.draw_card()
        return True

    def require(self, holds, rule):
        if not holds and not self.faulty(f"allows-{rule}"):
            raise Refused(rule)

    def require_turn(self, move):
        over = self.winner is not None or (self.gone_out is not None and move != "accept")
        if self.stage != "turn":
            raise Refused("no round yet")
        self.require(not over, f"{move}-after-the-end")
        self.require(self.mover == self.turn, f"{move}-out-of-turn")
        self.require(not self.asking, f"{move}-before-the-color")

    def refuse_if_faulty(self, applies, what):
        if applies and self.faulty(f"refuses-{what}"):
            raise Refused(what)

    def advance(self, seats=1):
        self.turn = (self.turn + seats * self.way) % self.players

    def fits(self, card):
        return color_of(card) in (None, self.color) or rank_of(card) == rank_of(self.discard[0])

    def cards_left(self):
        return bool(self.draw) or len(self.discard) > 1

    def refill_early(self):
        if self.draw:
            return
        if self.has("eager") or (self.has("random-refill") and self.random.random() < 0.3):
            self.refill()

    def refill(self):
        if len(self.discard) < 2 or self.faulty("refill-never"):
            return
        top, *pile = self.discard
        self.refills += 1
        if self.faulty("refill-copies-top"):
            pile.append(top)
        if self.faulty("refill-loses-oldest"):
            pile.pop()
        if self.faulty("refill-loses-wilds"):
            pile = list(filter(color_of, pile))
        if self.faulty("refill-loses-twins"):
            pile = list(dict.fromkeys(pile))
        if not color_of(top) and self.faulty("refill-forgets-color"):
            self.color = "red"
        if self.faulty("refill-resets-direction"):
            self.way = 1
        if self.faulty("refill-keeps-bottom"):
            *pile, top = self.discard
        self.draw, self.discard = self.shuffled(pile), [top]

    def shuffled(self, pile):
        if self.faulty("shuffle-does-nothing"):
            return pile
        if self.faulty("shuffle-reverses"):
            return pile[::-1]
        if self.faulty("shuffle-sorts"):
            return sorted(pile)
        if self.faulty("shuffle-only-cuts"):
            cut = self.random.randrange(len(pile))
            return pile[cut:] + pile[:cut]
        kept = self.faulty("shuffle-misses-first")
        return pile[:kept] + self.random.sample(pile[kept:], len(pile) - kept)

    def take(self, seat, count, why):
        if 0 < len(self.draw) < count and self.faulty(f"{why}-stops-at-refill"):
            count = len(self.draw)
        card = None
        for _ in range(count):
            if not self.draw:
                self.refill()
            if self.draw:
                card = self.draw.pop(-1 if self.faulty(f"{why}-from-the-bottom") else 0)
                self.give(seat, card)
            self.refill_early()
        if seat in self.called and not self.faulty("call-outlasts-a-draw"):
            self.called.discard(seat)
        return card

    def give(self, seat, card):
        self.hands[seat].append(card)
        self.given.append((seat, card))

    def close_window(self, move):
        if self.exposed is not None and not self.faulty(f"window-outlasts-{move}"):
            self.exposed = None

    def on_play(self, move):
        card, hand = move["card"], self.hands[self.mover]
        self.check_play(move, card, hand)
        self.close_window("play")
        hand.remove(card)
        if card in hand and self.faulty("play-takes-both-copies"):
            hand.remove(card)
        self.discard.insert(0, card)
        former, color = self.color, color_of(card) or move.get("color", "red")
        if color != former and not self.faulty(f"{kind_of(card)}-keeps-color"):
            self.color = color
        self.has_drawn = self.has_drawn and self.faulty("draw-outlasts-play")
        if len(hand) == 1 and move.get("uno") and not self.faulty("call-ignored"):
            self.called.add(self.mover)
        elif len(hand) == 1 and self.mover not in self.called:
            self.exposed = None if self.faulty("call-never-missed") else self.mover
        elif len(hand) > 1 and move.get("uno") and self.faulty("early-call-counts"):
            self.called.add(self.mover)
        self.suspect = (self.mover, former, list(hand)) if card == FOUR and hand else None
        self.act(kind_of(card))
        if not hand and not self.faulty(f"last-{kind_of(card)}-does-not-win"):
            self.gone_out = self.mover
            if self.owed and self.faulty(f"last-{kind_of(card)}-is-free"):
                self.owed = 0
            if not (self.owed and self.has("last-waits")):
                self.end_round()

    def check_play(self, move, card, hand):
        self.require_turn("play")
        if card not in hand:
            raise Refused("not in the hand")
        twin = rank_of(card) == rank_of(self.discard[0])
        self.require(not self.owed, "stacking" if twin else "play-while-owing")
        self.require(self.fits(card), f"unmatched-{kind_of(card)}")
        self.require(not self.has_drawn or card == self.drawn, "any-card-after-a-draw")
        if color_of(card):
            if "color" in move and self.has("fussy"):
                raise Refused("this card takes no color")
        elif not (len(hand) == 1 and self.has("colorless-last")):
            self.require(move.get("color") in COLORS, f"colorless-{card}")
        self.refuse_if_faulty(self.has_drawn, "drawn-card")
        self.refuse_if_faulty(
            color_of(card) not in (None, self.color), f"{kind_of(card)}-on-its-like"
        )
        self.refuse_if_faulty(len(hand) == 1, f"last-{kind_of(card)}")
        self.refuse_if_faulty(not color_of(card) and not color_of(self.discard[0]), "wild-on-wild")
        self.refuse_if_faulty(move.get("color") == self.color, "same-color")
        self.refuse_if_faulty(card == FOUR and self.color in map(color_of, hand), "bluff")

    def act(self, kind):
        seats = 1
        if kind == "skip":
            seats = 2 - self.faulty("skip-does-nothing") + self.faulty("skip-skips-two")
        elif kind == "reverse":
            self.way *= 1 if self.faulty("reverse-does-nothing") else -1
            seats += (self.players == 2) != self.faulty("reverse-skips-wrongly")
            seats *= -1 if self.players > 2 and self.faulty("reverse-acts-late") else 1
        elif kind in ("draw-two", FOUR):
            self.owed = 2 if kind == "draw-two" else 4
            self.owed += self.faulty(f"{kind}-one-more") - self.faulty(f"{kind}-one-less")
            seats = -1 if self.faulty(f"{kind}-hits-backward") else 1
        elif self.faulty(f"{kind}-skips"):
            seats = 2
        self.advance(seats)

    def end_round(self):
        if self.owed:
            self.take(self.turn, self.owed, "last")
        self.winner, self.owed, self.exposed = self.gone_out, 0, None
        self.points += sum(map(self.worth, self.counted_cards()))
        self.score()

    def counted_cards(self):
        hands = self.hands[:-1] if self.faulty("points-miss-last-seat") else self.hands
        hands = [set(hand) if self.faulty("points-miss-twins") else hand for hand in hands]
        return [card for hand in hands for card in hand]

    def worth(self, card):
        value = number_of(card) if kind_of(card) == "number" else 20
        return (value if color_of(card) else 50) + self.faulty(f"{kind_of(card)}-worth-more")

    def score(self):
        if self.faulty("score-forgets-total"):
            self.scores[self.winner] = 0
        self.scores[self.turn if self.faulty("score-to-next") else self.winner] += self.points
        target = 500 + self.faulty("target-one-more") - self.faulty("target-one-less")
        self.match_winners = [self.winner] if self.scores[self.winner] >= target else []

    def on_draw(self, move):
        if self.owed and self.has("one-button"):
            self.on_accept(move)
            return
        self.require_turn("draw")
        self.require(not self.owed, "draw-while-owing")
        self.require(not self.has_drawn, "second-draw")
        self.refuse_if_faulty(any(map(self.fits, self.hands[self.mover])), "draw-by-choice")
        if self.has("stuck") and not self.cards_left():
            raise Refused("no card is left")
        self.draw_card()

    def draw_card(self):
        self.close_window("draw")
        self.drawn = self.take(self.mover, 1 + self.faulty("draw-gives-two"), "draw")
        self.has_drawn = True

    def on_pass(self, move):
        self.require_turn("pass")
        self.require(self.has_drawn, "free-pass")
        self.refuse_if_faulty(self.drawn and self.fits(self.drawn), "keeping-a-fit")
        self.end_turn()

    def end_turn(self):
        self.has_drawn = self.faulty("draw-outlasts-pass")
        self.advance(-1 if self.faulty("pass-goes-backward") else 1 + self.faulty("pass-skips"))

    def on_accept(self, move):
        self.require_turn("accept")
        self.require(self.owed, "accepting-nothing")
        self.pay()

    def pay(self):
        if self.gone_out is None:
            self.settle_debt()
        else:
            self.end_round()

    def settle_debt(self):
        self.exposed = self.exposed if self.has("long-window") else None
        self.take(self.turn, 0 if self.prepaid else self.owed, "penalty")
        self.owed, self.prepaid = self.owed if self.faulty("debt-outlasts-payment") else 0, False
        self.advance(0 if self.faulty("debtor-keeps-turn") else 1)
        self.suspect = None

    def on_challenge(self, move):
        self.require_turn("challenge")
        if not self.suspect:
            raise Refused("nothing to challenge")
        (offender, former, held), self.suspect, self.owed = self.suspect, None, 0
        self.exposed = self.exposed if self.has("long-window") else None
        self.shown[self.turn] = [] if self.faulty("hand-not-shown") else list(self.hands[offender])
        held = self.hands[offender] if self.has("late-guilt") else held
        if not self.is_guilty(former, held) or self.faulty("never-guilty"):
            self.take(self.turn, 4 if self.faulty("innocent-costs-four") else 6, "challenge")
            self.advance(0 if self.faulty("failed-challenger-keeps-turn") else 1)
            return
        if self.has("guilty-takes-back") and self.discard[1:]:
            self.hands[offender].append(self.discard.pop(0))
            self.color = former
        self.take(offender, 6 if self.faulty("guilty-costs-six") else 4, "challenge")
        self.advance(self.has("guilty-loses-turn"))

    def is_guilty(self, former, held):
        guilty = (self.color if self.faulty("guilt-by-new-color") else former) in map(
            color_of, held
        )
        if self.faulty("guilt-by-wild"):
            guilty |= None in map(color_of, held)
        if self.faulty("guilt-by-number"):
            guilty |= any(rank_of(c) in map(rank_of, self.discard[1:2]) for c in held)
        return guilty

    def on_choose(self, move):
        if not self.asking or move.get("color") not in COLORS:
            raise Refused("no such color is asked for")
        self.require(self.mover == self.turn, "choice-out-of-turn")
        self.asking, self.color = False, move["color"]
        self.advance(self.faulty("choice-ends-turn"))

    def groundless(self):
        if self.has("fines-groundless") and self.stage == "turn" and self.winner is None:
            self.take(self.mover, 2, "fine")
        elif not self.has("ignores-groundless"):
            raise Refused("no ground")

    def on_call_uno(self, move):
        if self.exposed != self.mover:
            self.groundless()
        elif not self.faulty("late-call-does-not-save"):
            self.called.add(self.mover)
            self.exposed = None

    def on_catch(self, move):
        if self.exposed != move["target"] or self.exposed == self.mover:
            self.groundless()
            return
        self.refuse_if_faulty(self.mover != self.turn, "catch-out-of-turn")
        seat = self.mover if self.faulty("catcher-pays") else self.exposed
        self.take(seat, 2 + self.faulty("catch-costs-three"), "catch")
        self.advance(self.faulty("catch-moves-turn"))
        self.exposed = self.exposed if self.faulty("caught-twice") else None

    def on_cut(self, move):
        if self.stage != "new":
            raise Refused("too late to cut")
        tied = list(range(self.players))[:: -1 if self.has("cut-backward") else 1]
        pile = list(self.draw)
        while 1 < len(tied) <= len(pile):
            tied = self.highest({seat: pile.pop(0) for seat in tied})
        self.dealer = tied[0]
        self.random.shuffle(self.draw)

    def highest(self, drawn):
        best = max(map(number_of, drawn.values()))
        return [seat for seat, card in drawn.items() if number_of(card) == best]

    def on_deal(self, move):
        if self.winner is not None:
            dealer = self.winner if self.has("winner-deals") else (self.dealer + 1) % self.players
            if self.match_winners or self.mover != dealer:
                raise Refused("not this seat's deal")
            self.gather()
            self.dealer, self.stage = dealer, "new"
            self.new_round()
        size = (7 + self.faulty("deals-eight")) * (self.stage == "new")
        if self.stage == "turn" or len(self.draw) <= size * self.players:
            raise Refused("no deal now")
        self.require(self.mover == self.dealer, "anyone-to-deal")
        seats = [(self.dealer + 1 + at) % self.players for at in range(self.players)] * size
        for seat in sorted(seats) if self.has("packets") else seats:
            self.hands[seat].append(self.draw.pop(0))
        self.open()

    def gather(self):
        self.draw += [card for pile in (self.discard, *self.hands) for card in pile]
        self.random.shuffle(self.draw)
        self.hands = [[] for _ in self.hands]

    def goes_back(self, card):
        return card == FOUR and set(self.draw) != {FOUR} and not self.faulty("opening-four-stays")

    def open(self):
        while self.goes_back(self.draw[0]):
            self.turned.append(self.draw[0])
            self.draw.append(self.draw.pop(0))
            if self.faulty("opening-four-is-lost"):
                self.draw.pop()
            if self.has("reshuffles"):
                self.random.shuffle(self.draw)
        card = self.draw.pop(0)
        self.turned.append(card)
        self.discard, self.color, self.way, self.stage = [card], color_of(card), 1, "turn"
        self.turn = 0 if self.faulty("seat-zero-starts") else (self.dealer + 1) % self.players
        kind = None if self.faulty(f"opening-{kind_of(card)}-ignored") else kind_of(card)
        self.advance(kind == "skip")
        self.owed, self.asking = 2 * (kind == "draw-two"), kind == "wild"
        if kind == "reverse":
            self.way = 1 if self.faulty("opening-reverse-stays-clockwise") else -1
            self.turn = self.dealer


if __name__ == "__main__":
    switches = [word for word in sys.argv[1:] if word in {*FREEDOMS, *RULINGS, *LIMITS}]
    engine = PlainEngine(switches, *(word for word in sys.argv[1:] if word not in switches))
    for line in sys.stdin:
        print(json.dumps(engine(json.loads(line))), flush=True)
