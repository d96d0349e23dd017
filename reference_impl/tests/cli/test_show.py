"""`unospec show`."""

import pytest

from support.cli import run
from unospec._compiler.rulesets import load_rules
from unospec._language.composing.names import LIST_FIELDS


def shown(*words):
    return run("show", *words, "--format", "json").json()["clauses"]


def test_an_inherited_id_finds_its_clause_with_the_parameters_filled_in():
    (clause,) = shown("official.missed-call", "--rules", "official:uno_penalty=4")
    assert clause["id"] == "uno-call.missed-call"
    assert "4 cards" in clause["text"]
    assert "named.target takes uno_penalty" in clause["formal"]


def test_words_search_the_clauses_that_can_apply():
    ids = {clause["id"] for clause in shown("Opening", "REVERSE")}
    assert "official.opening-reverse" in ids
    assert not {"official.reverse", "official.opening-reverse-right"} & ids


def test_a_replaced_clause_names_what_took_its_place():
    text = run("show", "official.bluff", "--rules", "free-draw-four").stdout
    assert "Replaced by free-draw-four.always-lawful." in text


def test_no_match_is_an_error_with_a_hint():
    result = run("show", "official.skp")
    assert (result.code, "'official.skip'" in result.stderr) == (2, True)


def vocabulary(*words):
    report = run("show", "--vocabulary", *words, "--format", "json").json()
    assert report["clauses"] == []
    return report["vocabulary"]


@pytest.mark.parametrize("ruleset", ["official", "flip", "spin", "rummy", "no-mercy"])
def test_the_vocabulary_has_every_name_that_a_clause_can_use(ruleset):
    names, entries = load_rules(ruleset).names, vocabulary("--rules", ruleset)
    usable = {
        *(name for name in names.fields_of("") if name != "named"),
        *(f"{of}.{name}" for of in ("seat", "card", "color") for name in names.fields_of(of)),
        *(f"list.{name}" for name in LIST_FIELDS),
        *names.definitions,
        *names.moves,
        *names.actions,
        *names.chance,
    }
    assert usable - {entry["name"] for entry in entries} == set()
    assert all(entry["type"] for entry in entries)
    assert [it["name"] for it in entries if not (it["text"] or "formula" in it["details"])] == []


def test_an_entry_has_its_type_and_what_is_declared():
    entries = {it["name"]: it for it in vocabulary("--rules", "official:uno_penalty=4+seven-o")}
    left, play = entries["seat.left"], entries["play"]
    assert (left["kind"], left["type"], left["module"]) == ("term", "seat", "table")
    assert left["details"] == {"formula": "first other in seat.clockwise where not other.out"}
    assert entries["uno_penalty"]["details"] == {"value": "4, from 0 to 20"}
    assert entries["seat.hand"]["details"]["seen_by"] == "owner"
    assert entries["owing"]["clauses"] == ["official.debt"]
    assert entries["takes"]["arguments"] == {"count": "(number)"}
    assert play["arguments"]["named.target"] == "(seat) optional, one of player.others"
    assert list(play["steps"])[:3] == ["begin", "lay", "color"]
    assert play["steps"]["effect"][-2:] == ["seven-o.seven", "seven-o.zero"]


def test_words_find_names_beside_the_clauses():
    text = run("show", "hand_points").stdout
    assert text.startswith("table.count\n")
    assert "seat.hand_points (number) total card.points" in " ".join(text.split())
    assert [it["name"] for it in vocabulary("player.left")] == ["seat.left"]
    assert "draw_pile" in [it["name"] for it in vocabulary("face-down")]
    assert "seats_in" in [it["name"] for it in run("show", "--format", "json").json()["vocabulary"]]


def test_an_unknown_name_gets_a_hint():
    result = run("show", "--vocabulary", "seats_inn")
    assert (result.code, "did you mean 'seats_in'?" in result.stderr) == (2, True)
