"""`unospec show`."""

from typing import Annotated

import typer

from unospec._cli.options import Format, FormatOption, RulesOption
from unospec._cli.terminal import print_json, print_text


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORD]...", help="A clause's id, or words that it contains."),
    ] = None,
    rules: RulesOption = "official",
    format: FormatOption = Format.TEXT,
) -> None:
    """Show the clauses in force, each with its sentence and its formal text."""
    from unospec._authoring.listings.clauses import clause_entries, clause_text
    from unospec._compiler.rulesets import load_rules

    entries = clause_entries(load_rules(rules), " ".join(words or ()))
    if format is Format.JSON:
        print_json({"clauses": entries})
    else:
        print_text("\n\n".join(map(clause_text, entries)))
