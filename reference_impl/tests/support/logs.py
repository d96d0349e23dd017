"""Logs written inside a test."""

import json

from support.cli import run

HEADER = {"event": "log", "version": 1}


def simulated(folder, rules="official", *, rounds=3, players=None, seed=1):
    """The lines of a log that `simulate` wrote, as objects."""
    path = folder / "simulated.jsonl"
    options = ["--rounds", rounds, "--seed", seed, "--follow", 0, "--log", path]
    options += ["--players", players] if players else []
    assert run("simulate", "--rules", rules, *map(str, options)).code == 0
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def saved(folder, lines, name="games.jsonl"):
    path = folder / name
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")
    return path


def audited(folder, lines, *options):
    result = run("audit", str(saved(folder, lines)), "--format", "json", *map(str, options))
    report = result.json()
    assert result.code == (1 if report["summary"]["fault"] else 0)
    return report


def sparse(lines):
    """As a server might log the same games: no pass, no accept, and no state but the last."""
    kept = []
    for line in lines:
        if line.get("move") not in ("pass", "accept"):
            needed = "hands" in line.get("state", ())
            kept.append(
                line if needed else {key: value for key, value in line.items() if key != "state"}
            )
    return kept
