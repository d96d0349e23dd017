"""Reading what a ruling leaves open."""

from __future__ import annotations

from collections.abc import Iterator

from unospec._language.module import ClauseKind, OpenEntry
from unospec._language.reading.section import Section


def read_leaves_open(ruling: Section, kind: ClauseKind) -> tuple[OpenEntry, ...] | None:
    """The entries under `leaves_open`: none for `nothing`, and None without the key."""
    written = ruling.data.get("leaves_open")
    if written is None:
        return None
    if written == "nothing":
        return ()
    single = isinstance(written, dict)
    sections = [ruling.child("leaves_open")] if single else ruling.listed("leaves_open")
    return tuple(entry for section in sections for entry in _entries(section, kind))


def _entries(section: Section, kind: ClauseKind) -> Iterator[OpenEntry]:
    data = section.data
    if ("what" in data) == ("instead" in data):
        hint = "as in {what: [turn]}; write a list for several entries"
        section.complain(None, "an entry needs exactly one of 'what' and 'instead'", hint)
    elif "what" in data:
        what = frozenset(word.text for word in section.references("what"))
        when, afterwards = section.formula("when"), section.formula("afterwards")
        yield OpenEntry(what, section.references("in"), when, afterwards)
    elif kind != "value":
        hint = "say 'what' another answer may change"
        section.complain("instead", "only a clause with 'define' and 'as' has other values", hint)
    else:
        yield OpenEntry(instead=section.formulas("instead"))
