"""Rule files that are well typed and make no sense."""

import re

import yaml

# Each <type> in a form is filled with another form. The first list of each type has no holes.
_FORMS = {
    "number": (
        ["0", "1", "2", "7", "1000000000", "tally", "owed", "players"],
        [
            *(f"<number> {sign} <number>" for sign in ("+", "-", "*", "/", "mod")),
            *("smaller of <number> and <number>", "larger of <number> and <number>"),
            *("count c in <cards> where c.color is <color>", "item <number> of [1, <number>]"),
            *("(tally + <number>) before the move", "<seat>.score before the move"),
            *("<cards>.size", "<seat>.number", "<card>.points", "<card>.number", "<seat>.score"),
            *(f"{word} <number> for c in <cards>" for word in ("total", "highest", "lowest")),
        ],
    ),
    "flag": (
        ["true", "false", "owing", "has_drawn", "strict"],
        [
            *("<flag> and <flag>", "<flag> or <flag>", "not <flag>", "<number> < <number>"),
            *(f"<{of}> is <{of}>" for of in ("card", "seat", "color", "rank", "cards", "word")),
            *("<card> in <cards>", "<seat> not in <seats>", "<cards> is empty", "<card>.wild"),
            *("any c in <cards> where c.color is <color>", "no s in <seats> where <flag>"),
            *("<seat> can play <card>", "<seat> cannot draw", "<seat> can catch", "<seat>.lucky"),
            *("every s in <seats> where <flag>", "owing before the move", "<seat>.grew"),
            *("<card>.rare", "<card>.rank is 99", "<number>.halves", "<seat> can bid"),
        ],
    ),
    "seat": (
        ["player", "player", "turn", "dealer", "marked"],
        ["<seat>.next", "<seats>.first", "<seats>.last", "first s in <seats> where <flag>"],
    ),
    "seats": (
        ["seats", "friends"],
        ["<seat>.others", "[<seat>, <seat>]", "<seats> + <seats>", "<seats>.reversed"],
    ),
    "card": (
        ["top", "noted", "drawn", "red-5"],
        [
            "<cards>.top",
            "<cards>.bottom",
            "<card>.back",
            "first c in <cards> where <flag>",
            "item <number> of <cards>",
            "top before the move",
        ],
    ),
    "cards": (
        ["player.hand", "pot", "memory", "discard_pile", "draw_pile"],
        [
            *("<seat>.hand", "[<card>]", "<cards> + <cards>", "<cards>.distinct"),
            *("<cards> - <cards>", "<seat>.hand before the move", "draw_pile before the move"),
            *("each c in <cards> where c.rank is <rank>", "list s.hand for s in <seats>"),
        ],
    ),
    "color": (["red", "current_color", "shade"], ["<card>.color", "colors.last"]),
    "rank": (["top.rank", "level"], ["<card>.rank"]),
    "word": (["weather"], ["if <flag> then weather else rain"]),
    "pile": (["draw_pile", "discard_pile", "pot", "player.hand"], ["<seat>.hand"]),
}
_STATEMENTS = [
    *("set tally to <number>", "add <number> to owed", "set <seat>.score to <number>"),
    *("set marked to <seat>", "set turn to <seat>", "set dealer to <seat>", "<seat> wins"),
    *("set noted to <card>", "set memory to <cards>", "set friends to <seats>"),
    *("set shade to <color>", "set current_color to <color>", "set level to <rank>"),
    *("set <seat>.lucky to <flag>", "add <card> to memory", "remove <seat> from friends"),
    *("subtract <card> from memory", "<seat> takes <number>", "move <pile>.top to <pile>"),
    *("move <pile>.bottom under <pile>", "move <pile> to <pile>", "move everything to <pile>"),
    *("move <card> from <pile> to <pile>", "move <cards> from <pile> under <pile>"),
    *("shuffle <pile>", "rotate hand among <seats>", "turn_over <pile>", "turn_over everything"),
    *("show <cards> to <seats>", "show <card> to <seat>", "ask <seats> to bid", "reset", "stop"),
    *("ask <seat> to bid", "roll sky as outlook\nset weather to outlook"),
    "<seat> ticks <number>, <flag>",
    "<seat> idles <number>",
    "let n be <number>\nadd 1 to n\nset tally to n",
]
_BLOCKS = ["if <flag>:", "for each player in <seats>:", "repeat <number> times:", "while <flag>:"]
_STEPS = [
    *("play.begin", "play.lay", "play.effect", "play.effect", "play.finish", "draw.take"),
    *("accept.take", "deal.effect", "bid.note", "trade.go", "trade.go", "catch.penalty"),
]
_STATE = {
    "tally": {"initially": 0, "extra": True},
    "lucky": {"initially": False, "per": "seat", "seen_by": "owner"},
    "weather": {"one_of": ["sun", "rain"]},
    "shade": {"type": "color", "initially": "Red"},
    "marked": {"type": "seat"},
    "friends": {"type": "seats"},
    "noted": {"type": "card", "seen_by": "everyone"},
    "memory": {"type": "cards", "extra": True},
    "level": {"type": "rank"},
}


def random_rule(random):
    def filled(form, depth=2):
        return re.sub(r"<(\w+)>", lambda hole: expression(hole[1], depth), form)

    def expression(of, depth):
        plain, compound = _FORMS[of]
        if depth == 0 or random.random() < 0.4:
            return random.choice(plain)
        text = filled(random.choice(compound), depth - 1)
        return text if of == "pile" else f"({text})"

    def block(depth):
        if depth and random.random() < 0.3:
            return filled(random.choice(_BLOCKS)) + "\n  " + block(depth - 1).replace("\n", "\n  ")
        return "\n".join(filled(random.choice(_STATEMENTS)) for _ in range(random.randint(1, 2)))

    def argument(name):
        following = f"each c in <cards> where c.number > named.{name}.last.number or <flag>"
        cards = filled(random.choice(["<cards>", following]), 1)
        return random.choice(
            [
                {"one_of": filled(random.choice(["<seats>", "<cards>", "[<color>]", "[<rank>]"]))},
                {"one_of": filled("[<number>, <number>]")},
                {"some_of": cards, "size": 2},
                {"some_of": cards},
                {"flag": True},
            ]
        )

    def clause():
        meanings = [{"during": random.choice(_STEPS), "do": block(2)}] * 5 + [
            {"forbid": random.choice(["trade", "bid", "accept"])},
            {"except": random.choice(["official.match", "official.own-turn"]), "for": "trade"},
            {"forbid": "trade", "when": "named.a is not named.a or " + filled("<flag>")},
            {"require": "play.target", "when": "card.number < 5"},
            {"forbid": "play", "when": filled("card is <card> or <number> < 1 and strict")},
            {"except": random.choice(["tick", "official.top-card"]), "unless": "strict"},
        ]
        meaning = random.choice(meanings)
        return ({"when": filled("<flag>")} if random.random() < 0.5 else {}) | meaning

    moves = {
        "bid": {"asked": True, "steps": ["note"], "arguments": {"offer": argument("offer")}},
        "trade": {
            "steps": ["go"],
            "bot_percent": 30,
            "arguments": {"a": argument("a"), "b": argument("b")},
        },
    }
    module = {
        "unospec": 1,
        "module": "random",
        "extends": "official:hand_size=3",
        "parameters": {"strict": {"default": random.random() < 0.3, "text": "T."}},
        "state": _STATE,
        "traits": {"rare": {"default": False}},
        "terms": {
            "number.halves": "any s in seats where number / 2 > s.score",
            "seat.grew": "seat.hand.size > seat.hand.size before the move",
        },
        "actions": {
            "ticks": {"steps": ["go"], "arguments": {"by": "number", "loud": "flag"}},
            "idles": {"steps": ["go"], "arguments": {"by": "number"}},
        },
        "piles": {"pot": {"seen_by": "everyone", "extra": True}},
        "chance": {"sky": {"outcomes": ["sun", "rain"]}},
        "moves": moves,
        "clauses": [
            {"id": f"c{index}", "text": "T.", **clause()} for index in range(random.randint(1, 5))
        ],
    }
    tick = {"during": "ticks.go", "when": "7 / by > 0 and loud", "do": "add by to player.score"}
    module["clauses"].append({"id": "tick", "text": "T.", **tick})
    return yaml.safe_dump(module, sort_keys=False, width=1000)
