"""`unospec export`."""

from pathlib import Path
from typing import Annotated

import typer

from unospec._cli.options import Format, FormatOption, OptionalRulesOption
from unospec._cli.terminal import print_json, print_text


def command(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write into.")],
    rules: OptionalRulesOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Write the suite as plain JSON, for test runners in other languages.

    Without --rules, every scenario is written, each under its own ruleset.
    """
    from unospec._compiler.rulesets import load_rules
    from unospec._conformance.export import SUITE_FILE, export
    from unospec._scenarios.suite import shipped_cases

    written, superseded = export(shipped_cases(None if rules is None else load_rules(rules)), out)
    if format is Format.JSON:
        print_json({"file": str(out / SUITE_FILE), "scenarios": written, "superseded": superseded})
    else:
        left_out = f", and left out {superseded} that are superseded" if superseded else ""
        print_text(f"Wrote {written} scenarios to {out / SUITE_FILE}{left_out}.")
