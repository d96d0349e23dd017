"""Players drop out of a round, under any rules and at any moment."""

from random import Random

import pytest

from unospec._compiler.rulesets import load_rules
from unospec._files.data import data_path
from unospec._game.table import Table


@pytest.mark.parametrize("game", ["stacking+jump-in+no-advice", "flip"])
def test_a_player_can_drop_out_at_any_moment(game):
    own = "./twenty-and-out/twenty-and-out.yaml+leaving"
    rules = load_rules(f"{game}+{own}", data_path("examples"))
    for seed in range(12):
        table, random = Table.deal(rules, 5, seed), Random(seed)
        size = len(table.cards())
        while table.winner is None:
            assert table.legal_moves(table.turn)
            moves = table.legal_moves()
            weights = [0.01 if move.name in ("leave", "advise") else 1 for move in moves]
            table.apply(random.choices(moves, weights)[0])
            assert table.broken_invariants() == []
        assert len(table.cards()) == size


def test_the_last_player_cannot_drop_out(tmp_path):
    (tmp_path / "exodus.yaml").write_text(
        """
        unospec: 1
        module: exodus
        extends: knockout
        clauses:
          - id: all-go
            text: After a draw everyone drops out, from the first seat up.
            after: draw
            do: |
              for each seat in seats:
                seat drops_out
        """
    )
    position = {"hands": [["red-1"], ["red-2"], ["red-3"]], "discard": ["red-9"], "draw": ["red-4"]}
    table = Table.load(load_rules("./exodus.yaml", tmp_path), position)
    table.apply("0 draw")
    assert (table.winner, table.state()["hands"]) == (2, [[], [], ["red-3"]])
