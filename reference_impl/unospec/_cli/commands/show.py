"""`unospec show`."""

from textwrap import fill, indent
from typing import Annotated

import typer

from unospec._cli.options import Format, FormatOption, RulesOption
from unospec._cli.terminal import print_json, print_text
from unospec._compiler.dead_clauses import dead_clauses
from unospec._errors import InputError, Problem, shorten, suggest

_WIDTH = 96


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORD]...", help="A clause's id, or words that it contains."),
    ] = None,
    rules: RulesOption = "official",
    format: FormatOption = Format.TEXT,
) -> None:
    """Show the clauses in force, each with its sentence and its formal text."""
    from unospec._compiler.rulesets import load_rules
    from unospec._language.unparse import formal_text

    loaded, wanted = load_rules(rules), " ".join(words or ()).lower()
    named = loaded.find_clause(wanted)
    clauses = (
        [named]
        if named
        else [c for c in loaded.clauses.values() if c.id not in dead_clauses(loaded)]
    )
    entries = [
        {"id": each.id, "text": loaded.sentence(each), "formal": formal_text(each)}
        | ({"ruling": each.ruling} if each.ruling else {})
        | ({"replaced_by": loaded.replaced[each.id]} if each.id in loaded.replaced else {})
        for each in clauses
    ]
    if not named:
        entries = [it for it in entries if _has_all(" ".join(it.values()), wanted.split())]
    if not entries:
        hint = suggest(wanted, loaded.clauses)
        raise InputError(Problem(f"no clause has '{shorten(wanted)}'", hint=hint))
    if format is Format.JSON:
        print_json({"clauses": entries})
    else:
        print_text("\n\n".join(map(_described, entries)))


def _has_all(text: str, words: list[str]) -> bool:
    return all(word in text.lower() for word in words)


def _described(entry: dict[str, str]) -> str:
    prose = [entry["text"]]
    prose += [f"Ruling: {entry['ruling']}"] if "ruling" in entry else []
    prose += [f"Replaced by {entry['replaced_by']}."] if "replaced_by" in entry else []
    lines = [*(fill(each, _WIDTH) for each in prose), entry["formal"]]
    return "\n".join([entry["id"], *(indent(each, "  ") for each in lines)])
