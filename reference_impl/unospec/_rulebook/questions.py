"""The pages for an argument at the table: the usual questions, and where rule texts disagree."""

from __future__ import annotations

from typing import Any

from unospec._compiler.rulesets import load_rules
from unospec._errors import InputError
from unospec._language.loader import shipped_modules
from unospec._language.module import Clause
from unospec._rulebook.combinations import BASE
from unospec._rulebook.library import Library
from unospec._rulebook.render import content, render
from unospec._rulebook.site import Entry, Page

_QUESTION_WEIGHT = 10


def questions_page(library: Library) -> Page:
    groups = [
        group | {"questions": [_answered(question, library) for question in group["questions"]]}
        for group in content("questions")
    ]
    title = "Questions at the table"
    entries = [
        Entry(
            question["id"],
            question["ask"],
            f"{question['answer'].capitalize()}. {question['footing']['name']}: {question['text']}",
            tuple(question["words"]),
            _QUESTION_WEIGHT,
        )
        for group in groups
        for question in group["questions"]
    ]
    contents = tuple((group["id"], group["title"]) for group in groups)
    body = render("questions", "questions", groups=groups)
    return Page("questions", title, body, contents, (Entry("", title), *entries))


def disagreements_page(library: Library) -> Page:
    found, title = content("disagreements"), "Where rule texts disagree"
    links = {dispute["id"]: library.link(clause_named(dispute["clause"])) for dispute in found}
    body = render("disagreements", "disagreements", disagreements=found, links=links, cite=_cite)
    entries = [
        Entry(
            dispute["id"],
            dispute["title"],
            " ".join(reading["says"] for reading in dispute["readings"]),
        )
        for dispute in found
    ]
    contents = tuple((dispute["id"], dispute["title"]) for dispute in found)
    return Page("disagreements", title, body, contents, (Entry("", title), *entries))


def clause_named(id_: str) -> Clause:
    """A shipped clause, by an id that starts with a ruleset's name."""
    clause = load_rules(id_.partition(".")[0]).find_clause(id_)
    if clause is None:
        raise InputError(f"the rulebook cites '{id_}', and there is no such clause")
    return clause


def _answered(question: dict[str, Any], library: Library) -> dict[str, Any]:
    """The question with all that its page shows of the answer.

    Whether an answer is printed, a ruling or a house rule is read off its first clause.
    """
    clause = clause_named(question["clauses"][0])
    example = next(
        (example for example in library.examples if example.scenario.id == question["scenario"]),
        None,
    )
    if example is None:
        raise InputError(f"the rulebook cites '{question['scenario']}', which is no scenario")
    if clause.ruling:
        footing = {"name": "Ruling", "style": "ruling"}
    elif clause.module in load_rules(BASE).modules:
        footing = {"name": "Printed rule", "style": "printed"}
    else:
        footing = {"name": "House rule", "style": "own"}
    return question | {
        "footing": footing,
        "reason": clause.ruling,
        "rule_link": library.link(clause),
        "example": example,
        "sources": _cite(question["sources"]),
        "house": [shipped_modules()[name] for name in question.get("house", ())],
        "disputed": question.get("disputed"),
    }


def _cite(keys: list[str]) -> list[dict[str, str]]:
    return [content("sources")[key] for key in keys]
