"""`unospec check`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from unospec._cli.options import Format, FormatOption
from unospec._cli.terminal import print_error, print_json, print_text
from unospec._errors import InputError, Place, Problem
from unospec._wording import counted

if TYPE_CHECKING:
    from unospec._authoring.file_checks import Checked

_MOST_NAMED = 4
_OTHER_KINDS = {
    "known-failures": "a list of known failures",
    "log": "a log whose lines can be read; `unospec audit` judges its games",
    "saved-game": "a saved game",
}


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH", help="Files, or folders to search for .yaml and .yml."),
    ],
    format: FormatOption = Format.TEXT,
) -> None:
    """Find every problem in rule and scenario files.

    For a valid rule file, it says what the file adds, lifts and replaces, and warns of clauses
    that can never apply. Warnings do not change the exit status.
    """
    from unospec._authoring.file_checks import check_paths

    results: list[Checked] = []
    shown: set[Problem] = set()  # A module's problem also stops each file that builds on it.
    for result in check_paths(paths):
        results.append(result)
        if result.kind == "unreadable":
            print_error("\n".join(map(str, result.problems)))
        elif format is Format.TEXT:
            for line in _lines(result, shown):
                print_text(line)
        shown.update(_problems(result))
    checked = [each for each in results if each.kind != "skipped"]
    if not checked:
        raise InputError(f"no rule or scenario file was found in {', '.join(map(str, paths))}")
    failed = sum(bool(each.problems) for each in checked)
    if format is Format.JSON:
        print_json({"valid": not failed, "files": [_file_json(each) for each in results]})
    elif len(checked) > 1 or len(shown) > 1:
        found = counted(len(shown), "problem") if failed else "No problems"
        share = f"{failed:,} of " if 0 < failed < len(checked) else ""
        print_text(f"\n{found} in {share}{counted(len(checked), 'file')}.")
    if failed:
        raise typer.Exit(2 if any(each.kind == "unreadable" for each in results) else 1)


def _problems(result: Checked) -> list[Problem]:
    whole_file = Place(str(result.path))
    return [each if each.place else replace(each, place=whole_file) for each in result.problems]


def _lines(result: Checked, shown: set[Problem]) -> list[str]:
    if result.problems:
        new = [str(each) for each in _problems(result) if each not in shown]
        return new or [f"{result.path}: stopped by the problems above"]
    if result.kind == "skipped":
        return [f"{result.path}: skipped: not a rule or scenario file"]
    if result.kind == "scenarios":
        return [f"{result.path}: ok: {counted(result.scenarios, 'scenario')}"]
    if result.kind in _OTHER_KINDS:
        return [f"{result.path}: ok: {_OTHER_KINDS[result.kind]}"]
    review = result.review
    if review is None:
        return [f"{result.path}: ok: a shared module; its names are checked where it is extended"]
    changes = {"adds": review.adds, "lifts": review.lifts, "replaces": review.replaces}
    summary = "; ".join(f"{verb} {_listed(ids)}" for verb, ids in changes.items() if ids)
    return [
        f"{result.path}: ok: {summary or 'no clause of its own is in force'}",
        *(str(replace(each, message=f"warning: {each.message}")) for each in review.warnings),
    ]


def _listed(ids: Sequence[str]) -> str:
    return ", ".join(ids) if len(ids) <= _MOST_NAMED else counted(len(ids), "clause")


def _file_json(result: Checked) -> dict[str, object]:
    review = result.review
    report: dict[str, object] = {
        "path": str(result.path),
        "kind": result.kind,
        "problems": [_problem_json(each) for each in _problems(result)],
        "warnings": [_problem_json(each) for each in (review.warnings if review else ())],
    }
    if review:
        report |= {
            "module": review.module,
            "adds": review.adds,
            "lifts": review.lifts,
            "replaces": review.replaces,
        }
    if result.scenarios:
        report["scenarios"] = result.scenarios
    return report


def _problem_json(problem: Problem) -> dict[str, object]:
    place = problem.place or Place("")
    fields = {
        "file": place.file,
        "line": place.line,
        "column": place.column,
        "message": problem.message,
        "hint": problem.hint,
        "related": [_problem_json(each) for each in problem.related],
    }
    return {name: value for name, value in fields.items() if value}
