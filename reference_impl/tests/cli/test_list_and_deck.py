from support.cli import run


def modules(*arguments):
    listed = run("list", "--format", "json", *arguments).json()["modules"]
    return {module["name"]: module for module in listed}


def test_list_gives_each_parameters_default_and_range():
    listed = modules()
    assert listed["stacking"]["title"] == "Stacking"
    assert listed["stacking"]["parameters"]["across"]["choices"] == ["none", "up", "both"]
    penalty = listed["official"]["parameters"]["uno_penalty"]
    assert (penalty["default"], penalty["min"], penalty["max"]) == (2, 0, 20)


def test_shared_modules_are_listed_only_with_all():
    assert "shedding" not in modules()
    assert modules("--all")["shedding"]["kind"] == "shared"


def test_the_text_names_every_module_and_fits_the_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    text = run("list", "--all").stdout
    assert all(f"\n  {name} " in text for name in modules("--all"))
    assert ":across=none (none, up, both)" in text
    assert max(map(len, text.splitlines())) <= 80


def test_the_official_deck():
    deck = run("deck", "--format", "json").json()
    assert deck["total"] == 108
    assert deck["cards"][0] == {"card": "red-0", "count": 1, "points": 0}
    # In each color two of 1 to 9 and six action cards, and then eight wilds.
    assert sum(card["count"] * card["points"] for card in deck["cards"]) == 4 * (90 + 120) + 400


def test_the_text_follows_the_rulesets_parameters():
    lines = [
        line.split()
        for line in run("deck", "--rules", "official:wild_points=40").stdout.splitlines()
    ]
    assert ["wild", "4", "40"] in lines
    assert lines[-1] == ["108", "cards"]


def test_a_two_sided_card_has_points_for_each_side():
    deck = run("deck", "--rules", "flip", "--format", "json").json()
    assert deck["total"] == 112
    for card in deck["cards"]:
        for face, points in zip(card["card"].split("/"), ["points", "back_points"], strict=True):
            assert not face[-1].isdigit() or card[points] == int(face[-1])
    assert run("deck", "--rules", "flip").stdout.split()[:4] == ["Card", "Count", "Points", "Back"]
