"""The picker's data: what each choice, and each combination that matters, does to the sheet.

A fact is a module, or a parameter's value as in `stacking:across=up`. The browser starts from no
lines, and applies in order every recorded change whose facts all hold. The changes come from
composing the rulesets here, smallest first, and noting where the changes so far fall short.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations, product

from unospec._compiler.rulesets import load_rules
from unospec._engines.protocol import Json
from unospec._language.loader import load_composition, shipped_modules
from unospec._language.module import Module, Parameter
from unospec._language.rules import Rules
from unospec._rulebook.combinations import BASE, clash, house_rules
from unospec._rulebook.render import render
from unospec._rulebook.sheet import Line, Order, lines_of, overtaken_by, topics
from unospec._rulebook.site import TABLE, Entry, Page, Site

_Facts = frozenset[str]
_Key = tuple[Order, str, str]
"""A line's order, id and sentence."""


@dataclass(frozen=True, slots=True)
class _Change:
    when: _Facts
    adds: set[_Key]
    removes: set[_Key]


def add_picker(site: Site) -> None:
    site.add_data("picker-data", picker_data())
    title, text = "Pick your house rules", "Combine house rules, print them, or share a link."
    entry = Entry("", title, text, ("picker", "print", "share", "combine"))
    body = render("picker", "picker")
    page = Page("picker", title, body, (), (entry,), ("assets/picker.js",), wide=True)
    site.add_page(page, TABLE)


def printed_lines(rules: Rules) -> list[Line]:
    return [line for line in lines_of(rules) if not line.is_fine_print]


def picker_data() -> Json:
    modules = [shipped_modules()[BASE], *house_rules()]
    clashes = {
        frozenset((one.name, other.name)): reason
        for one, other in combinations(modules[1:], 2)
        if (reason := clash(load_rules(one.name), other))
    }
    survey = _Survey(modules, set(clashes))
    keys = sorted(survey.lines)
    index = {key: place for place, key in enumerate(keys)}
    presets = [module for module in shipped_modules().values() if module.kind == "house"]
    return {
        "topics": topics(),
        "modules": [_module(module) for module in modules],
        "presets": [
            {"name": preset.name, "title": preset.title, "rules": preset.extends.text}
            for preset in presets
            if preset.extends and not preset.clauses
        ],
        "clashes": [{"between": sorted(pair), "reason": why} for pair, why in clashes.items()],
        "lines": [_line(survey.lines[key]) for key in keys],
        "changes": [
            {
                "when": sorted(change.when),
                "adds": sorted(index[key] for key in change.adds),
                "removes": sorted(index[key] for key in change.removes),
            }
            for change in survey.changes
        ],
    }


class _Survey:
    """What each choice of the picker does to the sheet.

    Facts are tried together where they touch the same clauses, or one's clause names another.
    """

    def __init__(self, modules: list[Module], clashes: set[_Facts]) -> None:
        self.lines: dict[_Key, Line] = {}
        self.changes: list[_Change] = []
        self._clashes = clashes
        self._touched: dict[_Facts, set[str]] = {}
        self._moves: dict[_Facts, set[str]] = {}
        """The clauses that declare the moves which the touched clauses are about."""
        singles = [_closed(module.name) for module in modules[1:]] + [
            _closed(module.name) | {f"{module.name}:{name}={choice}"}
            for module in modules
            for name, parameter in module.parameters.items()
            for choice in parameter.choices
            if choice != parameter.default
        ]
        named = {
            _closed(module.name).union(*(_closed(need.text) for need in clause.needs))
            for module in modules
            for clause in module.clauses
            if all(need.text in {module.name for module in modules} for need in clause.needs)
        }
        # A clause for two modules may wake only at another value of a parameter of one of them.
        named |= {
            facts | single
            for facts in named
            for single in singles
            if len(extra := single - facts) == 1 and ":" in min(extra)
            if min(extra).partition(":")[0] in facts
        }
        self._base = self._sentences(load_rules(BASE))
        declared = {move.clause for move in load_rules(BASE).moves.values()}
        alone = (load_rules(module.name) for module in modules)
        kept = ({id_ for id_, _ in self._sentences(rules)} for rules in alone)
        self._lost = {id_ for ids in kept for id_ in declared - ids}
        waiting = {frozenset[str](), *singles, *named}
        while waiting:
            facts = min(waiting, key=lambda facts: (len(facts), sorted(facts)))
            waiting.remove(facts)
            if self._try(facts) or facts in singles:
                waiting |= self._extensions(facts, singles)

    def _extensions(self, facts: _Facts, singles: list[_Facts]) -> set[_Facts]:
        """The larger sets of facts to try next.

        A single fact meets every earlier set, and a larger set every single fact.
        """
        others = self._touched if facts in singles else singles
        touched = self._touched
        joined = {
            facts | other
            for other in others
            if other in touched
            if (touched[facts] | self._moves[facts]) & touched[other]
            or touched[facts] & self._moves[other]
        }
        return {
            facts for facts in joined if facts not in self._touched and self._is_possible(facts)
        }

    def _is_possible(self, facts: _Facts) -> bool:
        is_repeated = len({fact.partition("=")[0] for fact in facts}) < len(facts)
        return not is_repeated and not any(pair <= facts for pair in self._clashes)

    def _try(self, facts: _Facts) -> bool:
        """Whether these facts together do more than the recorded changes say."""
        rules = load_rules("+".join([BASE, *sorted(facts)]))
        lines = {
            (line.order, line.clause.id, line.clause.text): line for line in printed_lines(rules)
        }
        self.lines |= lines
        expected: set[_Key] = set()
        for known in self.changes:
            if known.when <= facts:
                expected = (expected | known.adds) - known.removes
        change = _Change(facts, lines.keys() - expected, expected - lines.keys())
        is_news = bool(change.adds or change.removes)
        if is_news:
            self.changes.append(change)
        touched = {id_ for id_, _ in self._sentences(rules) ^ self._base}
        touched |= overtaken_by(touched)
        targets = rules.clause_set.targets
        self._touched[facts] = touched.union(*(targets.get(id_, ()) for id_ in touched))
        clauses = filter(None, map(rules.clauses.get, touched))
        names = {target.text.partition(".")[0] for clause in clauses for target in clause.targets}
        # Only a move that some house rule takes away can make a sentence about it moot.
        self._moves[facts] = {
            rules.moves[it].clause for it in names & rules.moves.keys()
        } & self._lost
        return is_news

    @staticmethod
    def _sentences(rules: Rules) -> set[tuple[str, str]]:
        return {(line.clause.id, line.clause.text) for line in lines_of(rules)}


def _closed(name: str) -> _Facts:
    """A module and those that it brings in, but for the official game."""
    return frozenset(load_composition(name).modules.keys() - load_composition(BASE).modules.keys())


def _module(module: Module) -> Json:
    return {
        "name": module.name,
        "title": module.title,
        "text": module.text,
        "brings": sorted(_closed(module.name)),
        "players": _player_limits(module),
        "replaces_players_of": sorted(load_composition(module.name).replaced_limits),
        "parameters": [_parameter(parameter) for parameter in module.parameters.values()],
    }


def _player_limits(module: Module) -> list[Json]:
    """The module's own limits, for each mix of values of the parameters that they use."""
    if not module.replace_players:
        return [{"when": [], "counts": module.players}] if module.players else []
    used = {node.value for formula in module.replace_players for node in formula.walk()}
    ranges = (
        [f"{module.name}:{name}={value}" for value in it.choices or range(it.least, it.most + 1)]
        for name, it in module.parameters.items()
        if name in used
    )
    return [
        {"when": facts, "counts": load_rules("+".join((module.name, *facts))).players}
        for facts in product(*ranges)
    ]


def _parameter(parameter: Parameter) -> Json:
    choices = {choice: parameter.descriptions.get(choice) or choice for choice in parameter.choices}
    values = {"choices": choices} if choices else {"least": parameter.least, "most": parameter.most}
    default = str(parameter.default)
    return {"name": parameter.name, "text": parameter.text, "default": default, **values}


def _line(line: Line) -> Json:
    module = line.rules.modules[line.clause.module]
    return {
        "id": line.clause.id,
        "topic": line.topic,
        "text": line.clause.text,
        "ruling": line.clause.ruling,
        "from": module.title if module.kind == "house" else None,
    }
