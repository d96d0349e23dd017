"""Small scenarios written inside a test, and engines to run them on."""

import shlex
import sys
from pathlib import Path

import yaml

from unospec._compiler.rulesets import load_rules
from unospec._engines.engine import InProcessEngine
from unospec._engines.reference import ReferenceAdapter
from unospec._scenarios.suite import cases_of, read_files

THREE_HANDS = [["red-5", "blue-1", "blue-2"], ["red-3", "green-4"], ["yellow-5", "yellow-6"]]


def scenario(*steps, id="example", clauses=(), holding=(), **given):
    """Steps are `do` moves as text, or mappings. `holding` goes into seat 0's hand."""
    hands = [[*holding, *THREE_HANDS[0]], *THREE_HANDS[1:]]
    given = {"hands": hands, "discard": ["red-9"], "draw": ["green-1", "green-2"], **given}
    return {
        "id": id,
        "title": f"The title of {id}",
        "clauses": list(clauses),
        "given": {key: value for key, value in given.items() if value is not None},
        "steps": [{"do": step} if isinstance(step, str) else step for step in steps],
    }


def expect(**fields):
    return {"expect": fields}


def reject(move):
    return {"reject": move}


def write(folder, *scenarios, rules="official", name="scenarios.yaml"):
    path = folder / name
    data = {"unospec": 1, "rules": rules, "scenarios": list(scenarios)}
    path.write_text(yaml.safe_dump(data, sort_keys=False), "utf-8")
    return path


def case_of(folder, data, rules="official", under=None):
    files = read_files([write(folder, data, rules=rules)])
    [case] = cases_of(files, [load_rules(under)] if under else [])
    return case


def engine(adapter=None, *, hello=None, hide=(), edit=None):
    """An outside engine made of the reference. `edit(message, reply)` may return another reply."""
    adapter = adapter or ReferenceAdapter()

    def answer(message):
        reply = adapter(message)
        if message["cmd"] == "hello":
            return {**reply, **(hello or {})}
        if "state" in reply:
            reply["state"] = {
                key: value for key, value in reply["state"].items() if key not in hide
            }
        return (edit and edit(message, reply)) or reply

    return InProcessEngine.answering(answer)


def playing(rules):
    """An adapter that plays these rules, whatever it is told."""
    rules = load_rules(rules) if isinstance(rules, str) else rules
    return ReferenceAdapter(lambda _: rules)


def miniature(*arguments):
    script = Path(__file__).with_name("miniature_adapter.py")
    return shlex.join([sys.executable, "-S", "-E", str(script), *map(str, arguments)])
