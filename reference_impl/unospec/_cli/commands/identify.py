"""`unospec identify`."""

from pathlib import Path
from typing import Annotated

import typer

from unospec._cli.options import (
    Format,
    FormatOption,
    OptionalImplOption,
    SeedOption,
    TimeoutOption,
)
from unospec._cli.terminal import print_error, print_json, print_text
from unospec._errors import InputError
from unospec._limits import REPLY_SECONDS


def command(
    impl: OptionalImplOption = None,
    log: Annotated[
        Path | None,
        typer.Option("--log", metavar="LOG", help="Recorded games, in place of an engine."),
    ] = None,
    rounds: Annotated[
        int, typer.Option(metavar="K", min=1, help="How many rounds of the log to use.")
    ] = 100,
    timeout: TimeoutOption = REPLY_SECONDS,
    seed: SeedOption = 1,
    format: FormatOption = Format.TEXT,
) -> None:
    """Say which house rules and parameter values an engine really plays."""
    if impl is not None and log is None:
        from unospec._conformance.identify.engines import identify_engine
        from unospec._engines.protocol import EngineError
        from unospec._engines.subprocess_engine import SubprocessEngine

        try:
            with SubprocessEngine(impl, timeout) as engine:
                verdict = identify_engine(engine, seed)
        except EngineError as error:
            print_error(str(error))
            raise typer.Exit(1) from None
    elif log is not None and impl is None:
        from unospec._conformance.identify.records import identify_log
        from unospec._scenarios.logs.reading import Log

        verdict = identify_log(Log(log), rounds)
    else:
        raise InputError("give either --impl CMD or --log LOG")
    if format is Format.JSON:
        print_json(verdict.to_json())
    else:
        print_text("\n".join(verdict.lines()))
    if verdict.unexplained:
        raise typer.Exit(1)
