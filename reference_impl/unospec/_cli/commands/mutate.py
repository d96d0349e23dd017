"""`unospec mutate`."""

from pathlib import Path
from typing import Annotated

import typer

from unospec._cli.options import Format, FormatOption, JobsOption, RulesOption
from unospec._cli.terminal import print_json, print_text


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Your scenarios, to run beside the shipped ones."),
    ] = None,
    rules: RulesOption = "official",
    everything: Annotated[
        bool, typer.Option("--all", help="Mutate every shipped module instead.")
    ] = False,
    jobs: JobsOption = 1,
    format: FormatOption = Format.TEXT,
) -> None:
    """Make small changes to the rules, and list those that no scenario notices."""
    from unospec._authoring.mutate.campaign import run_tasks, tasks_for, tasks_for_everything
    from unospec._authoring.mutate.reporting import mutation_json, mutation_lines
    from unospec._cli.progress import progress_bar

    tasks = tasks_for_everything() if everything else tasks_for(rules, tuple(paths or ()))
    with progress_bar("Mutants", sum(len(task.indexes) for task in tasks)) as show:
        verdicts = run_tasks(tasks, jobs, show)
    if format is Format.JSON:
        print_json(mutation_json(verdicts))
    else:
        print_text("\n".join(mutation_lines(verdicts)))
    if any(verdict.survived for verdict in verdicts):
        raise typer.Exit(1)
