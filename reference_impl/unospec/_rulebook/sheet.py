"""A ruleset as a rule sheet: its sentences by topic, in the order that a player needs them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from unospec._compiler.dead_clauses import dead_clauses
from unospec._language.deck import Card
from unospec._language.module import Clause, Reference
from unospec._language.rules import Rules
from unospec._language.unparse import formal_text
from unospec._rulebook.render import content

_DEFAULT_TOPIC = "cards"
_RANKS = {"first": 0, "last": 2}
_NAMED_CARD = re.compile(r"\b(?:card|top)(?:\.rank)? is ([\w-]+)|^(?:card|top)\.(\w+)")
_Position = tuple[tuple[int, int, str, int], ...]
Order = tuple[int, int, _Position]


@dataclass(frozen=True, slots=True)
class Line:
    """One clause, as a sheet shows it."""

    clause: Clause
    rules: Rules
    own: bool
    """Whether it is one of the changes that the sheet is about."""

    @property
    def text(self) -> str:
        return self.rules.sentence(self.clause)

    @property
    def topic(self) -> str:
        return self.clause.topic or _DEFAULT_TOPIC

    @property
    def is_fine_print(self) -> bool:
        return self.clause.sheet == "folded"

    @property
    def order(self) -> Order:
        """Its place among all lines, whichever other modules are loaded.

        A clause that replaces another, or makes an exception to it, stands right after its place.
        """
        clause, rank, position = self.clause, self.clause.sheet, self._position(self.clause)
        lifted = clause.targets if clause.kind == "except" else ()
        for other in self._find(clause.replaces + lifted):
            if other.module != clause.module and (other.topic or _DEFAULT_TOPIC) == self.topic:
                _, its_rank, its_position = Line(other, self.rules, False).order
                if not rank:
                    return self._topic_index, its_rank, its_position + position
        return self._topic_index, _RANKS.get(rank or "", 1), position

    @property
    def relations(self) -> list[tuple[str, str]]:
        """What it does to other modules' clauses, with the sentences that those gave them."""
        lifted = self.clause.targets if self.clause.kind == "except" else ()
        return [
            (relation, self.rules.sentence(self._as_written(other)[1]))
            for relation, named in (
                ("Instead of", self.clause.replaces),
                ("An exception to", lifted),
            )
            for other in self._find(named)
            if other.module != self.clause.module
        ]

    @property
    def picture(self) -> Card | None:
        """A card that the clause's condition names, by its rank or by a trait."""
        condition = _NAMED_CARD.search(str(self.clause.written.get("when", "")))
        if condition is None or self.is_fine_print or self.clause.kind == "except":
            return None
        name, trait = condition.groups()
        for face in self.rules.deck.faces:
            if name in (str(face.rank), face.face) or face.traits.get(trait):
                return face
        return None

    @property
    def formal(self) -> str:
        return formal_text(self.clause)

    @property
    def _topic_index(self) -> int:
        return list(topics()).index(self.topic)

    def _position(self, clause: Clause) -> _Position:
        """A clause's place in the order of a sheet.

        The game's clauses come first, then the changes, then what those share with others.
        """
        modules, ancestors = self.rules.modules, self.rules.composition.ancestors
        game = next(name for name, module in modules.items() if module.kind == "game")
        is_added = clause.module not in (game, *ancestors[game])
        layer = is_added * (1 + (modules[clause.module].kind == "shared"))
        return ((layer, len(ancestors[clause.module]), clause.module, self._as_written(clause)[0]),)

    def _as_written(self, clause: Clause) -> tuple[int, Clause]:
        """Its place in its file, and its sentence before any module rewords it."""
        written = enumerate(self.rules.modules[clause.module].clauses)
        return next(found for found in written if found[1].id == clause.id)

    def _find(self, references: Iterable[Reference]) -> list[Clause]:
        found = (
            self.rules.clause_set.find(reference.text, self.clause.module)
            for reference in references
        )
        return [clause for clause in found if clause]


@dataclass(frozen=True, slots=True)
class Section:
    topic: str
    title: str
    lines: list[Line]
    folded: list[Line]


def topics() -> dict[str, str]:
    """Each topic's heading, in the order of play."""
    return dict(content("words")["topics"])


def lines_of(rules: Rules, own: Collection[str] = ()) -> list[Line]:
    """The clauses that can apply, in order. `own` names the modules that the sheet is about."""
    live = {id_: clause for id_, clause in rules.clauses.items() if id_ not in dead_clauses(rules)}
    moot = overtaken_by(live) | rules.checks
    lines = (
        Line(clause, rules, clause.module in own) for id_, clause in live.items() if id_ not in moot
    )
    return sorted(lines, key=lambda line: line.order)


def overtaken_by(ids: Iterable[str]) -> set[str]:
    """The clauses that stay in force beside these, but never come up or are restated by them."""
    return {overtaken for id_ in ids for overtaken in content("words")["overtaken"].get(id_, ())}


def is_telling(clause: Clause, *, is_cited: bool = False) -> bool:
    """Whether it is news that a clause acted. One with no condition acts at every such move."""
    is_special = bool(clause.when or clause.unless) and clause.sheet != "folded"
    return clause.kind != "move" and (is_special or is_cited)


def words_for(rules: Rules) -> dict[str, str]:
    """The headings by topic, and what the game calls a card and its draw pile."""
    words = topics() | {"card": "card", "pile": "Draw"}
    for name in rules.modules:
        words |= content("words")["games"].get(name, {})
    return words


def sections_of(lines: list[Line]) -> list[Section]:
    words = words_for(lines[0].rules)
    sections = {topic: Section(topic, words[topic], [], []) for topic in topics()}
    for line in lines:
        pictured = line.clause.kind == "cards" and not line.own and not line.clause.ruling
        section = sections[line.topic]
        (section.folded if line.is_fine_print or pictured else section.lines).append(line)
    kept: list[Section] = []
    for section in sections.values():
        if section.lines or not kept:
            kept.append(section)
        else:  # Fine print alone earns no heading.
            kept[-1].folded.extend(section.folded)
    return kept
