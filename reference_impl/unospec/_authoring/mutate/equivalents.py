"""The shipped list of mutants that no scenario can kill, each with the reason."""

from __future__ import annotations

from functools import cache

from unospec._files.data import data_path
from unospec._files.document import read_document


@cache
def equivalent_mutants() -> dict[str, str]:
    """The reason for each listed mutant, by its id."""
    files = sorted(data_path("conformance", "equivalent-mutants").glob("*.yml"))
    groups = (group for path in files for group in read_document(path).data["equivalent"])
    return {id_: group["reason"] for group in groups for id_ in group["mutants"]}
