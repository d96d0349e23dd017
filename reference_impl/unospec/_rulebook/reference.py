"""The generated pages of the manual: coverage, vocabularies, schemas and the commands' options."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from unospec._authoring.listings.vocabulary import HEADINGS, HOW_TO_READ, Name, vocabulary
from unospec._files.data import data_path
from unospec._language.module import Module
from unospec._rulebook.combinations import BASE
from unospec._rulebook.library import Library
from unospec._rulebook.render import render
from unospec._rulebook.site import REFERENCE, Entry, Page, Site

_NAME_WEIGHT = 0.1


@dataclass(frozen=True, slots=True)
class Command:
    """A command as its `--help` describes it."""

    name: str
    usage: str
    text: str
    options: Sequence[tuple[str, str]]


def coverage_page(library: Library, modules: Sequence[Module]) -> Page:
    listed = [(module, module.clauses) for module in modules if module.clauses]
    body = render("coverage", "coverage", modules=listed, library=library)
    contents = tuple((f"of-{module.name}", module.title) for module, _ in listed)
    return Page("coverage", "Clauses and their scenarios", body, contents)


def vocabulary_path(sheet: str) -> str:
    """The vocabulary of the base game, or of a site's only sheet, is the site's own."""
    name = sheet.rpartition("/")[2]
    return "vocabulary" if name in (BASE, sheet) else f"vocabulary/{name}"


def vocabulary_page(sheet: Page, library: Library) -> Page:
    path, sections = vocabulary_path(sheet.path), dict[str, list[Name]]()
    is_main, rules = path == "vocabulary", library.sheets[sheet.path]
    for name in vocabulary(rules):
        sections.setdefault(name.kind, []).append(name)
    title = "Vocabulary" if is_main else f"Vocabulary: {sheet.title}"
    body = render(
        "vocabulary",
        path,
        title=title,
        sheet=sheet.path,
        rules_title=sheet.title,
        anchors=set(re.findall(r' id="([^"]+)"', sheet.body)),
        sections=sections,
        headings=HEADINGS,
        how_to_read=HOW_TO_READ,
    )
    contents = tuple((kind, HEADINGS[kind]) for kind in sections)
    # Only the names are searched, and weakly, so that a player's question still finds its rule.
    entries = [
        Entry(kind, HEADINGS[kind], " ".join(name.name for name in names), weight=_NAME_WEIGHT)
        for kind, names in sections.items()
        if is_main
    ]
    return Page(path, title, body, contents, (Entry("", title, weight=_NAME_WEIGHT), *entries))


def options_page(commands: Sequence[Command]) -> Page:
    anchors = {command.name: command.name.replace(" ", "-") for command in commands}
    body = render("options", "options", commands=commands, anchors=anchors)
    entries = [
        Entry(
            anchors[command.name],
            f"unospec {command.name}",
            " ".join([command.text, *dict(command.options)]),
        )
        for command in commands
    ]
    contents = tuple((anchor, name) for name, anchor in anchors.items())
    return Page(
        "options", "Command options", body, contents, (Entry("", "Command options"), *entries)
    )


def add_schemas(site: Site) -> None:
    schemas = {}
    for path in sorted(data_path("spec", "schemas").glob("*.schema.json")):
        site.add_file(f"schemas/{path.name}", path)
        text = path.read_text("utf-8")
        schemas[path.name.partition(".")[0]] = {"file": path.name, "text": text, **json.loads(text)}
    body = render("schemas", "schemas", schemas=schemas)
    contents = tuple((name, schema.get("title", name)) for name, schema in schemas.items())
    site.add_page(Page("schemas", "JSON Schemas", body, contents), REFERENCE)
