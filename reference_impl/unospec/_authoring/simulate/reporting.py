"""A simulation's results, for people and as JSON: one ruleset, or two side by side."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from unospec._authoring.simulate.rounds import MOST_MOVES
from unospec._authoring.simulate.statistics import Estimate, differ
from unospec._authoring.simulate.summary import Summary
from unospec._wording import counted

_Row = Sequence[str]
_NAME_WIDTH = 24
_BARS = 12
_BAR_WIDTH = 44


def simulation_lines(runs: Sequence[Summary], *, every_clause: bool) -> Iterator[str]:
    first = runs[0]
    names = [run.rules.expression for run in runs]
    rounds = counted(first.tally.rounds, "round")
    yield f"{' against '.join(names)}: {first.players} players, {rounds}, seed {first.seed}"
    yield ""
    heading = ["", *(_ending(name) for name in names)]
    yield from _aligned([heading] * (len(runs) > 1) + list(_rows(runs, every_clause)))
    yield ""
    yield "± is a 95% interval." + " * marks a difference beyond it." * (len(runs) > 1)
    if 0 < first.tally.drawn.count < first.tally.rounds:
        yield f"Cards and clauses are counted in the first {first.tally.drawn.count:,} rounds."
    if any(run.tally.lengths for run in runs):
        yield ""
        yield from _histogram(runs)


def simulation_json(runs: Sequence[Summary]) -> dict[str, Any]:
    return runs[0].to_json() | ({"against": runs[1].to_json()} if len(runs) > 1 else {})


def _ending(ruleset: str) -> str:
    """The end of a long ruleset, which is where a file's name stands."""
    return ruleset if len(ruleset) <= _NAME_WIDTH else f"...{ruleset[3 - _NAME_WIDTH :]}"


def _rows(runs: Sequence[Summary], every_clause: bool) -> Iterator[_Row]:
    yield _row("Moves in a round", [run.length for run in runs], "{:.1f}".format)
    yield ["  half end within", *(f"{run.percentile(50):,}" for run in runs)]
    yield ["  99% end within", *(f"{run.percentile(99):,}" for run in runs)]
    if any(run.tally.unfinished for run in runs):
        label = f"  stuck, or past {MOST_MOVES:,}"
        yield [label, *(counted(run.tally.unfinished, "round") for run in runs)]
    for seat in range(runs[0].players):
        yield _row(f"Seat {seat} wins", [run.shares[seat] for run in runs], "{:.1%}".format)
    if not runs[0].drawn:
        return
    yield _row("Cards drawn in a round", [run.drawn for run in runs], "{:.1f}".format)
    ids = list(dict.fromkeys(id_ for run in runs for id_ in run.clauses))
    notable = [id_ for id_ in ids if any(_is_notable(run, id_) for run in runs)]
    yield []
    yield ["Times a clause applies in a round"]
    for id_ in notable if notable and not every_clause else ids:
        yield _row(f"  {id_}", [run.clauses.get(id_) for run in runs], "{:.2f}".format)


def _is_notable(run: Summary, id_: str) -> bool:
    """Whether a clause is what a card does, or something that a variant adds."""
    if id_ not in run.clauses:
        return False
    clause = run.rules.clauses[id_]
    is_variant = run.rules.modules[clause.module].kind in ("house", "edition")
    is_effect = clause.kind == "effect" and clause.topic in ("cards", "drawing")
    return is_variant or (is_effect and clause.when is not None)


def _row(label: str, values: Sequence[Estimate | None], show: Callable[[float], str]) -> _Row:
    cells = [
        f"{show(estimate.mean)} ± {show(estimate.margin)}" if estimate else "-"
        for estimate in values
    ]
    known = [estimate for estimate in values if estimate]
    return [label, *cells, "*" if len(known) == 2 and differ(*known) else ""]


def _aligned(rows: Sequence[_Row]) -> Iterator[str]:
    full = [row for row in rows if len(row) > 1]
    columns = range(max(map(len, full)))
    widths = [max(len(row[index]) for row in full if index < len(row)) for index in columns]
    for row in rows:
        yield "   ".join(map(str.ljust, row, widths)).rstrip()


def _histogram(runs: Sequence[Summary]) -> Iterator[str]:
    longest = max(run.percentile(99) for run in runs)
    steps = (size * 10**power for power in range(5) for size in (1, 2, 5))
    step = next(size for size in steps if size * _BARS > longest)
    last = longest // step + 1
    shares = [[0.0] * (last + 1) for _ in runs]
    for run, bins in zip(runs, shares, strict=True):
        for moves, rounds in run.tally.lengths.items():
            bins[min(moves // step, last)] += rounds / run.tally.rounds
    scale = _BAR_WIDTH / len(runs) / max(map(max, shares))
    rows = [["Moves", *(_ending(run.rules.expression) for run in runs)]]
    for index in range(last + 1):
        span = f"{index * step}-{(index + 1) * step - 1}" if index < last else f"{last * step}+"
        bars = (f"{bins[index]:6.1%} {'█' * round(bins[index] * scale)}" for bins in shares)
        rows.append([span, *bars])
    yield from _aligned(rows)
