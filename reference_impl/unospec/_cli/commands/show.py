"""`unospec show`."""

from typing import Annotated

import typer

from unospec._cli.options import Format, FormatOption, RulesOption
from unospec._cli.terminal import print_json, print_text


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORD]...", help="A clause's id, a name, or words to look for."),
    ] = None,
    rules: RulesOption = "official",
    only_vocabulary: Annotated[
        bool, typer.Option("--vocabulary", help="Leave out the clauses, and search whole entries.")
    ] = False,
    format: FormatOption = Format.TEXT,
) -> None:
    """Show the clauses in force, and the vocabulary: every name that a clause can use."""
    from unospec._authoring.listings import vocabulary
    from unospec._authoring.listings.clauses import clause_entries, clause_text
    from unospec._compiler.rulesets import load_rules
    from unospec._errors import InputError, Problem, shorten, suggest
    from unospec._wording import wrapped

    loaded, query = load_rules(rules), " ".join(words or ())
    known = vocabulary.vocabulary(loaded)
    entries = [] if only_vocabulary else clause_entries(loaded, query)
    names = vocabulary.named_with(known, query, anywhere=only_vocabulary)
    if not entries and not names:
        what = "name" if only_vocabulary else "clause or name"
        hint = suggest(
            query, [*(() if only_vocabulary else loaded.clauses), *(it.name for it in known)]
        )
        raise InputError(Problem(f"no {what} has '{shorten(query)}'", hint=hint))
    if format is Format.JSON:
        print_json({"clauses": entries, "vocabulary": [name.to_json() for name in names]})
        return
    key = "" if query else wrapped(vocabulary.HOW_TO_READ)
    blocks = [*map(clause_text, entries), key, vocabulary.vocabulary_text(names)]
    print_text("\n\n".join(filter(None, blocks)))
