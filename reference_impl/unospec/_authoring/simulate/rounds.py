"""Playing rounds in batches. A batch depends only on the seed and its place, not on its process."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from random import Random
from typing import NamedTuple, TextIO

from unospec._authoring.simulate.statistics import Sample
from unospec._authoring.workers import in_parallel
from unospec._compiler.program import Program
from unospec._compiler.rulesets import load_rules
from unospec._game.bots import Bots
from unospec._game.table import Table
from unospec._language.rules import Rules
from unospec._scenarios.logs.writing import Recorder, header
from unospec._semantics.interpreter import Interpreter

MOST_MOVES = 10_000
"""A round that is still going after this many is counted as unfinished."""
_BATCH = 200
_SEEDS = 10**9


class Batch(NamedTuple):
    ruleset: str
    players: int
    seed: int
    first: int
    rounds: int
    followed: int
    """How many of its rounds are followed clause by clause, which is several times slower."""
    logged: bool = False


@dataclass
class Tally:
    rounds: int = 0
    moves: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """Finished rounds, by their number of moves."""
    wins: Counter[int] = field(default_factory=Counter)
    drawn: Sample = field(default_factory=Sample)
    clauses: dict[str, Sample] = field(default_factory=dict)
    """Only over the followed rounds in which the clause applied at all."""

    @property
    def unfinished(self) -> int:
        return self.rounds - self.lengths.total()

    def count_round(self, moves: int, winner: int | None) -> None:
        self.rounds += 1
        self.moves += moves
        if winner is not None:
            self.lengths[moves] += 1
            self.wins[winner] += 1

    def absorb(self, other: Tally) -> None:
        self.rounds += other.rounds
        self.moves += other.moves
        self.lengths += other.lengths
        self.wins += other.wins
        self.drawn.absorb(other.drawn)
        for clause, sample in other.clauses.items():
            self.clauses.setdefault(clause, Sample()).absorb(sample)


def simulate(
    rules: Rules,
    players: int,
    rounds: int,
    seed: int,
    *,
    followed: int = 0,
    jobs: int = 1,
    log: TextIO | None = None,
) -> Iterator[Tally]:
    """The tally so far, after each batch. By then its rounds have been written to `log`."""
    Table.deal(rules, players, seed)  # Refuses a game that cannot be set up, before any work.
    batches = (
        Batch(rules.expression, players, seed, first, min(_BATCH, rounds - first), followed - first)
        for first in range(0, rounds, _BATCH)
    )
    if log:
        log.write(header(rules))
        batches = (batch._replace(logged=True) for batch in batches)
    total = Tally()
    for tally, lines in in_parallel(play_batch, batches, min(jobs, -(-rounds // _BATCH))):
        if log:
            log.write(lines)
        total.absorb(tally)
        yield total


def play_batch(batch: Batch) -> tuple[Tally, str]:
    """The tally, and the lines for the log."""
    rules, tally = load_rules(batch.ruleset), Tally()
    random = Random(f"{batch.seed}:{batch.first}").random
    recorder = Recorder(rules) if batch.logged else None
    program = Program.of(rules)
    bots, winner = _bots(program, recorder), program.layout.slots["winner"]
    for index in range(batch.rounds):
        seed = int(random() * _SEEDS)
        if recorder:
            recorder.begin(batch.first + index + 1, batch.players, seed)
        if index < batch.followed:
            table = Table.deal(rules, batch.players, seed, traced=True)
            _follow_round(table, _bots(table.program, recorder), random, tally)
        else:
            position = program.dealt(batch.players, seed)
            tally.count_round(bots.play(position, random, MOST_MOVES), position[winner])
        if recorder:
            recorder.end()
    return tally, recorder.text() if recorder else ""


def _bots(program: Interpreter, recorder: Recorder | None) -> Bots:
    return Bots(program, then=partial(recorder.recording, program) if recorder else None)


def _follow_round(table: Table, bots: Bots, random: Callable[[], float], tally: Tally) -> None:
    applied = Counter(table.applied())
    held = Counter(card.name for card in chain(*table["seat.hand"]))
    moves = drawn = 0
    table.program.applied.clear()
    while moves < MOST_MOVES and bots.play(table.position, random, 1):
        moves += 1
        before, held = held, Counter(card.name for card in chain(*table["seat.hand"]))
        drawn += (held - before).total()
        applied.update(table.program.applied)
        table.program.applied.clear()
    tally.count_round(moves, table.winner)
    tally.drawn.add(drawn)
    for clause, times in applied.items():
        tally.clauses.setdefault(clause, Sample()).add(times)
