"""What the evaluator offers beyond playing: all that stands, one step alone, and a clause stack."""

from support.rules import table_for
from unospec._semantics.evaluator import Evaluator


def evaluated(ruleset="official", kind=Evaluator, **position):
    table = table_for(ruleset, **position)
    return table.run_by(kind(table.rules))


def test_every_prohibition_that_stands_is_listed():
    table = evaluated(hands=[["red-1", "red-2"], ["blue-1", "blue-2"]], discard=["red-9"])
    card = table.rules.deck.cards["blue-1"]
    standing = table.program.standing(table.position, "play", 1, card, False, None, None)
    assert [refusal.clause for refusal in standing] == ["table.own-turn", "shedding.match"]


def test_the_refill_runs_alone():
    table = evaluated(draw=[], discard=["red-9", "blue-7", "blue-8"])
    hands = table.state()["hands"]
    table.program.run_step(table.position, *table.rules.freedoms.refill, 0)
    state = table.state()
    assert (sorted(state["draw"]), state["discard"]) == (["blue-7", "blue-8"], ["red-9"])
    assert state["hands"] == hands


def test_a_subclass_sees_which_clause_writes():
    writers = {}

    class Tracer(Evaluator):
        def run(self, node, scope):
            if node.kind == "set":
                writers[node.args[0].value] = self.clauses[-1]
            super().run(node, scope)

    table = evaluated(kind=Tracer, hands=[["red-draw-two", "red-1"], ["blue-1"]])
    table.apply("0 play red-draw-two")
    assert writers["owed"] == "official.draw-two"
    assert table.program.clauses == []
