"""What a simulation found."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import replace
from itertools import accumulate
from typing import Any

from unospec._authoring.simulate.rounds import Tally
from unospec._authoring.simulate.statistics import Estimate, Sample, share
from unospec._compiler.dead_clauses import dead_clauses
from unospec._language.module import TRACED_KINDS
from unospec._language.rules import Rules


class Summary:
    def __init__(self, rules: Rules, players: int, seed: int, tally: Tally) -> None:
        self.rules, self.players, self.seed, self.tally = rules, players, seed, tally
        self.length = Sample.of(tally.lengths).estimate()
        self.shares = [share(tally.wins[seat], tally.wins.total()) for seat in range(players)]
        self.drawn = tally.drawn.estimate()
        self.clauses = {
            id_: replace(tally.clauses.get(id_, Sample()), count=tally.drawn.count).estimate()
            for id_, clause in rules.clauses.items()
            if clause.kind in TRACED_KINDS and id_ not in dead_clauses(rules) | rules.checks
        }
        """How often each applied in a round."""

    def percentile(self, percent: int) -> int:
        """A percentile of the finished rounds' lengths; 0 if there are none."""
        lengths = sorted(self.tally.lengths)
        running = list(accumulate(self.tally.lengths[moves] for moves in lengths))
        return lengths[bisect_left(running, running[-1] * percent / 100)] if lengths else 0

    def to_json(self) -> dict[str, Any]:
        tally = self.tally
        return {
            "rules": self.rules.expression,
            "players": self.players,
            "seed": self.seed,
            "rounds": tally.rounds,
            "moves": tally.moves,
            "unfinished": tally.unfinished,
            "wins": [tally.wins[seat] for seat in range(self.players)],
            "win_share": list(map(_json, self.shares)),
            "length": _json(self.length),
            "lengths": {str(moves): tally.lengths[moves] for moves in sorted(tally.lengths)},
            "followed": tally.drawn.count,
            "cards_drawn": _json(self.drawn),
            "clauses": {id_: _json(estimate) for id_, estimate in self.clauses.items()},
        }


def _json(estimate: Estimate | None) -> dict[str, float] | None:
    return estimate and {key: round(value, 6) for key, value in estimate._asdict().items()}
