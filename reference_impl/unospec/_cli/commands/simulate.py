"""`unospec simulate`."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from unospec._cli.options import (
    Format,
    FormatOption,
    JobsOption,
    OptionalPlayersOption,
    OptionalSeedOption,
    RulesOption,
    seed_or_random,
    usual_players,
)
from unospec._cli.terminal import print_json, print_text


def command(
    rules: RulesOption = "official",
    players: OptionalPlayersOption = None,
    rounds: Annotated[
        int,
        typer.Option("--rounds", metavar="K", min=1, max=10**9, help="How many rounds to play."),
    ] = 1000,
    against: Annotated[
        str | None,
        typer.Option("--against", metavar="RULESET", help="A second ruleset, shown beside it."),
    ] = None,
    follow: Annotated[
        int,
        typer.Option(
            "--follow",
            metavar="K",
            min=0,
            help="Count cards drawn and clauses applied in this many rounds. It is slower.",
        ),
    ] = 200,
    all_clauses: Annotated[
        bool, typer.Option("--all-clauses", help="List the everyday clauses too.")
    ] = False,
    log: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Record the games of --rules, for `audit` to read."),
    ] = None,
    jobs: JobsOption = 1,
    seed: OptionalSeedOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Let bots play many rounds, and show how long they last and who wins."""
    from unospec._authoring.simulate.reporting import simulation_json, simulation_lines
    from unospec._authoring.simulate.rounds import simulate
    from unospec._authoring.simulate.summary import Summary
    from unospec._cli.progress import progress_bar
    from unospec._compiler.rulesets import load_rules
    from unospec._files.output import atomic_output
    from unospec._game.loading import check_players

    rulesets = [load_rules(expression) for expression in (rules, against) if expression is not None]
    players = players or usual_players(*(ruleset.players for ruleset in rulesets))
    for ruleset in rulesets:
        check_players(ruleset, players)
    seed = seed_or_random(seed)
    runs: list[Summary] = []
    for ruleset in rulesets:
        output = atomic_output(log) if log and not runs else nullcontext()
        with output as file, progress_bar(ruleset.expression, rounds) as show:
            played = simulate(ruleset, players, rounds, seed, followed=follow, jobs=jobs, log=file)
            for tally in played:
                show(tally.rounds)
        runs.append(Summary(ruleset, players, seed, tally))
    if format is Format.JSON:
        print_json(simulation_json(runs))
    else:
        print_text("\n".join(simulation_lines(runs, every_clause=all_clauses)))
