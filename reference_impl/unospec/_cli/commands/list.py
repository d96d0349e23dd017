"""`unospec list`."""

import shutil
from typing import Annotated

import typer

from unospec._cli.options import Format, FormatOption
from unospec._cli.terminal import print_json, print_text

_WIDEST = 110


def command(
    everything: Annotated[
        bool, typer.Option("--all", help="Also list the shared modules that others extend.")
    ] = False,
    format: FormatOption = Format.TEXT,
) -> None:
    """List the games, editions and house rules, with their parameters."""
    from unospec._authoring.listings.modules import listed_modules, module_json, module_lines

    modules = listed_modules(shared=everything)
    if format is Format.JSON:
        print_json({"modules": list(map(module_json, modules))})
    else:
        width = min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)
        print_text("\n".join(module_lines(modules, width)))
