"""`unospec check`."""

from pathlib import Path
from typing import Annotated

import typer

from unospec._cli.options import Format, FormatOption, OptionalRulesOption
from unospec._cli.terminal import print_error, print_json, print_text
from unospec._errors import InputError


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH", help="Files, or folders to search for .yaml and .yml."),
    ],
    rules: OptionalRulesOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Find every problem in rule and scenario files.

    For a valid rule file, it says what the file adds, lifts and replaces, and where it meets the
    modules that it extends or that --rules loads beside it. It warns of clauses that can never
    apply and of settings with no effect. Warnings do not change the exit status.
    """
    from unospec._authoring.check.files import check_paths
    from unospec._authoring.check.reporting import CheckReport
    from unospec._compiler.rulesets import load_rules

    if rules is not None:
        load_rules(rules)  # A slip in it is no problem of the files.
    report = CheckReport()
    for result in check_paths(paths, rules):
        lines = report.add(result)
        if result.kind == "unreadable":
            print_error("\n".join(lines))
        elif format is Format.TEXT:
            print_text("\n".join(lines))
    if not report.checked:
        raise InputError(f"no rule or scenario file was found in {', '.join(map(str, paths))}")
    if format is Format.JSON:
        print_json(report.to_json())
    elif summary := report.summary():
        print_text(f"\n{summary}")
    if report.failed:
        raise typer.Exit(2 if report.has_unreadable else 1)
