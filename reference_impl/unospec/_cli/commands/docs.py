"""`unospec docs`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from unospec._cli.options import Format, FormatOption, OptionalRulesOption
from unospec._cli.terminal import print_error, print_json, print_text
from unospec._errors import InputError, Problem
from unospec._wording import counted

if TYPE_CHECKING:
    from unospec._rulebook.reference import Command


def command(
    out: Annotated[
        Path, typer.Option("--out", metavar="DIR", help="The folder to write the site into.")
    ],
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[SCENARIOS]...",
            help="Scenario files or folders to show, instead of those beside the rules.",
            show_default=False,
        ),
    ] = None,
    rules: OptionalRulesOption = None,
    pyodide: Annotated[
        Path | None,
        typer.Option(
            "--pyodide",
            metavar="DIR",
            envvar="UNOSPEC_PYODIDE",
            help="A copy of the npm package pyodide, for the playground. Without it, npm gets one.",
        ),
    ] = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Build the browsable rulebook, or with --rules the rule sheet of one ruleset.

    The site works from a folder or from any web server. Your own files in DIR are never changed.
    """
    from tempfile import TemporaryDirectory

    from unospec._compiler.rulesets import load_rules
    from unospec._rulebook.build import build
    from unospec._rulebook.contents import variant_site, whole_site
    from unospec._rulebook.publish import publish, read_manifest
    from unospec._rulebook.variant import illustrations

    read_manifest(out)
    problems: list[Problem] = []
    if rules is not None:
        loaded = load_rules(rules)
        files, problems = illustrations(loaded, paths or ())
        site = variant_site(loaded, files)
    elif paths:
        raise InputError(Problem("scenario files need their ruleset", hint="name it with --rules"))
    else:
        site = whole_site(_commands(), pyodide)
    with TemporaryDirectory(prefix="unospec-") as built:
        build(site, Path(built))
        written = publish(Path(built), out)
    for message in (*site.notices, *problems):
        print_error(str(message))
    index, pages = out / "index.html", len(site.pages) + len(site.documents)
    if format is Format.JSON:
        left_out = [str(each) for each in problems]
        print_json({"index": str(index), "pages": pages, "files": written, "problems": left_out})
    else:
        print_text(f"Wrote {counted(pages, 'page')}. Open {index}")
    if problems:
        raise typer.Exit(1)


def _commands() -> list[Command]:
    from unospec._cli.app import application

    return list(_described(typer.main.get_command(application()), None, "unospec"))


def _described(found: Any, parent: Any, name: str) -> Iterator[Command]:
    from unospec._rulebook.reference import Command

    context = found.context_class(found, parent=parent, info_name=name)
    if hasattr(found, "commands"):
        for member in sorted(found.commands):
            yield from _described(found.commands[member], context, member)
        return
    options = [record for each in found.params if (record := each.get_help_record(context))]
    usage = " ".join([context.command_path, *found.collect_usage_pieces(context)])
    yield Command(context.command_path.partition(" ")[2], usage, found.help or "", options)
