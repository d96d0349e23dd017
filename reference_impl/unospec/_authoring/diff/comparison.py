"""Two rulesets, side by side."""

from __future__ import annotations

from dataclasses import dataclass

from unospec._authoring.diff.changes import CardChange, Change, card_changes, changes
from unospec._authoring.diff.declarations import Declaration, declarations
from unospec._authoring.diff.examples import Example, examples
from unospec._authoring.meetings import Meeting, meetings
from unospec._language.rules import Rules


@dataclass(frozen=True, slots=True)
class Comparison:
    rulesets: tuple[Rules, Rules]
    changes: list[tuple[Change, Example | None]]
    cards: list[CardChange]
    declarations: list[Declaration]
    meets: list[Meeting]
    """Where modules meet in the second ruleset, and did not in the first."""

    @property
    def same(self) -> bool:
        first, second = self.rulesets
        return (
            not (self.changes or self.cards or self.declarations)
            and first.players == second.players
        )


def compare(first: Rules, second: Rules, seed: int) -> Comparison:
    found = changes(first, second)
    games = [
        examples(rules, other, [change for change in found if change.side == side], seed)
        for side, (rules, other) in enumerate(((first, second), (second, first)))
    ]
    shown = [(change, games[change.side].get(change.subject)) for change in found]
    known = set(meetings(first))
    meets = [meeting for meeting in meetings(second) if meeting not in known]
    cards, declared = card_changes(first, second), list(declarations(first, second))
    return Comparison((first, second), shown, cards, declared, meets)
