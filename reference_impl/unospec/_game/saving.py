"""A game at any moment as JSON, and back. Everything is stored by name, never by slot."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from unospec._errors import InputError, shorten
from unospec._game.loading import check_copies, check_players, read_script
from unospec._game.values import Decoder, name_with_side, to_json, variable_to_json
from unospec._language import types
from unospec._language.rules import Rules
from unospec._semantics.chance import Chance
from unospec._semantics.interpreter import Interpreter
from unospec._semantics.memory import Memory, frozen
from unospec._semantics.position import CHANCE, PENDING, SEATS, SHOWN, Paused, Position, Question

VERSION = 1


def save(program: Interpreter, position: Position) -> dict[str, Any]:
    layout, chance = program.layout, position[CHANCE]
    script = {name: to_json(outcomes) for name, outcomes in chance.script.items()}
    return {
        "unospec": VERSION,
        "rules": program.rules.expression,
        "players": len(position[SEATS]),
        "chance": {"seed": chance.seed, "uses": chance.uses, "script": script},
        "state": {
            name: variable_to_json(variable, position[layout.slots[name]], name_of=name_with_side)
            for name, variable in layout.variables.items()
        },
        "pending": [_save_pending(program.rules, item) for item in position[PENDING]],
        "shown": to_json(position[SHOWN], name_with_side),
    }


def saved_ruleset(data: object) -> str:
    if not isinstance(data, Mapping) or "unospec" not in data:
        raise InputError("this is not a saved game: it has no 'unospec' version")
    if data["unospec"] != VERSION:
        version = shorten(repr(data["unospec"]))
        raise InputError(f"this saved game has version {version}; this release reads {VERSION}")
    return str(_field(data, "rules", str))


def restore(program: Interpreter, data: Mapping[str, Any]) -> Position:
    """State that the saved game lacks, such as a later release may add, takes its first value."""
    rules, layout = program.rules, program.layout
    players = check_players(rules, data.get("players"))
    decoder, chance = Decoder(rules, players, None), _field(data, "chance", dict)
    script = read_script(rules, _field(chance, "script", dict))
    seed, uses = _field(chance, "seed", int), _field(chance, "uses", int)
    position = layout.empty(players, Chance(seed, script, uses))
    for name, value in _field(data, "state", dict).items():
        position[layout.slots[name]] = _state(rules, decoder, name, value)
    pending = [_pending(rules, decoder, item) for item in _field(data, "pending", list)]
    if pending and isinstance(pending[-1], Paused):
        raise InputError("the saved game has a move that waits for no question")
    position[PENDING] = tuple(pending)
    position[SHOWN] = tuple(_shown(decoder, item) for item in _field(data, "shown", list))
    check_copies(program, position)
    return position


def _field(data: object, name: str, kind: type) -> Any:
    if not isinstance(data, Mapping) or not isinstance(data.get(name), kind):
        raise InputError(f"the saved game's '{name}' is missing or damaged")
    return data[name]


def _save_pending(rules: Rules, item: Question | Paused) -> dict[str, Any]:
    if isinstance(item, Question):
        return {"ask": list(item.seats), "to": list(item.moves), "clause": item.clause}
    names = (argument.name for argument in rules.moves[item.move].arguments)
    seat, *values = to_json(item.inputs, name_with_side)
    arguments = dict(zip(names, values, strict=True))
    saved = {"move": item.move, "step": item.step, "seat": seat, "arguments": arguments}
    before = {
        name: variable_to_json(rules.names.variables[name], value, name_of=name_with_side)
        for name, value in item.memory
    }
    return saved | {"before": before} if before else saved


def _pending(rules: Rules, decoder: Decoder, data: object) -> Question | Paused:
    if isinstance(data, Mapping) and "ask" in data:
        seats, moves = decoder.value(types.SEATS, data["ask"], "ask"), _field(data, "to", list)
        clause = rules.find_clause(_field(data, "clause", str))
        known = all(isinstance(name, str) and name in rules.moves for name in moves)
        if clause and known and seats and None not in seats:
            return Question(seats, tuple(moves), clause.id)
    elif (move := rules.plan.moves.get(_field(data, "move", str))) and (
        (step := _field(data, "step", str)) in move.steps
    ):
        given = _field(data, "arguments", dict)
        kinds = ((plan.declaration.name, plan.variable.type) for plan in move.arguments)
        values = (decoder.value(of, given.get(name, types.blank(of)), name) for name, of in kinds)
        seat = decoder.value(types.SEAT, _field(data, "seat", int), "seat")
        return Paused(move.declaration.name, step, (seat, *values), _memory(rules, decoder, data))
    raise InputError("the saved game waits for a question or move that its rules do not have")


def _memory(rules: Rules, decoder: Decoder, paused: Any) -> Memory:
    before = _field(paused, "before", dict) if "before" in paused else {}
    return tuple((name, frozen(_state(rules, decoder, name, before[name]))) for name in before)


def _state(rules: Rules, decoder: Decoder, name: str, data: object) -> Any:
    if name not in rules.names.variables:
        raise InputError(f"the saved game has '{shorten(name)}', which its rules do not")
    return decoder.variable(rules.names.variables[name], data, name)


def _shown(decoder: Decoder, pair: object) -> tuple[Any, Any]:
    if not isinstance(pair, list) or len(pair) != 2:
        raise InputError("the saved game's 'shown' is damaged")
    return decoder.value(types.SEAT, pair[0], "shown"), decoder.value(types.CARDS, pair[1], "shown")
