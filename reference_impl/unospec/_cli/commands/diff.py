"""`unospec diff`."""

from typing import Annotated

import typer

from unospec._cli.options import Format, FormatOption, SeedOption
from unospec._cli.terminal import console, plain, print_json


def command(
    first: Annotated[str, typer.Argument(metavar="R1", help="The ruleset to start from.")],
    second: Annotated[str, typer.Argument(metavar="R2", help="The ruleset to compare with it.")],
    seed: SeedOption = 1,
    format: FormatOption = Format.TEXT,
) -> None:
    """Show how two rulesets differ, with a short game for each difference."""
    from rich.text import Text

    from unospec._authoring.diff.comparison import compare
    from unospec._authoring.diff.reporting import comparison_json, comparison_lines
    from unospec._compiler.rulesets import load_rules

    comparison = compare(load_rules(first), load_rules(second), seed)
    if format is Format.JSON:
        print_json(comparison_json(comparison))
        return
    lines = (Text(plain(text), style) for text, style in comparison_lines(comparison))
    console().print(Text("\n").join(lines))
