"""`unospec show`."""

from support.cli import run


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
