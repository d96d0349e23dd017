"""`unospec mutate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from unospec._cli.options import Format, FormatOption, JobsOption, RulesOption
from unospec._cli.terminal import print_json, print_text
from unospec._wording import counted

if TYPE_CHECKING:
    from unospec._authoring.mutate.trial import Verdict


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
    from unospec._authoring.mutate.campaign import tasks_for, tasks_for_everything
    from unospec._authoring.mutate.trial import run_task
    from unospec._authoring.workers import in_parallel
    from unospec._cli.progress import progress_bar

    tasks = tasks_for_everything() if everything else tasks_for(rules, tuple(paths or ()))
    tried: list[Verdict | None] = []
    with progress_bar("Mutants", sum(len(task.indexes) for task in tasks)) as show:
        for verdicts in in_parallel(run_task, tasks, jobs):
            tried += verdicts
            show(len(tried))
    mutants = [each for each in tried if each]
    modules: dict[str, list[Verdict]] = {}
    for each in mutants:
        modules.setdefault(each.subject.partition(".")[0], []).append(each)
    if format is Format.JSON:
        survivors = [_survivor(each) for each in mutants if not each.killed]
        by_module = {name: _counts(own) for name, own in modules.items()}
        print_json(_counts(mutants) | {"survivors": survivors, "modules": by_module})
    else:
        _print(mutants, modules)
    if any(not each.killed and not each.equivalent for each in mutants):
        raise typer.Exit(1)


def _counts(mutants: "list[Verdict]") -> dict[str, Any]:
    return {
        "mutants": len(mutants),
        "killed": sum(each.killed for each in mutants),
        "equivalent": sum(bool(each.equivalent) and not each.killed for each in mutants),
    }


def _survivor(mutant: "Verdict") -> dict[str, Any]:
    found = {"id": mutant.id, "clause": mutant.subject, "change": mutant.change}
    return found | ({"equivalent": mutant.equivalent} if mutant.equivalent else {})


def _print(mutants: "list[Verdict]", modules: "dict[str, list[Verdict]]") -> None:
    for each in mutants:
        if not each.killed and not each.equivalent:
            print_text(f"{each.place}: survived: {each.id}")
        elif each.killed and each.equivalent:
            print_text(f"{each.place}: listed as equivalent, but killed: {each.id}")
    for name, own in modules.items() if len(modules) > 1 else ():
        print_text(f"{name}: {_summary(own)}")
    print_text(_summary(mutants))


def _summary(mutants: "list[Verdict]") -> str:
    total, killed, equivalent = _counts(mutants).values()
    share = f" ({killed / total:.1%})" if total else ""
    rest = f"{equivalent:,} equivalent, {total - killed - equivalent:,} survived"
    return f"{counted(total, 'mutant')}: {killed:,} killed{share}, {rest}"
