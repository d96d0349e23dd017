"""How two rulesets differ outside their clauses: in piles, state and other declared names."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from unospec._authoring.listings.vocabulary import Name, vocabulary
from unospec._language.module import AFTER
from unospec._language.rules import Rules

_PART_OF_A_POSITION = ("pile", "state")
_USED_BY_CLAUSES = ("term", "chance", "move", "action")
"""A new one of these does nothing unless a clause is new too, but a changed one does."""


@dataclass(frozen=True, slots=True)
class Declaration:
    """A name that one ruleset lacks, or that the two declare differently."""

    kind: str
    name: str
    text: str
    facts: tuple[dict[str, str] | None, dict[str, str] | None]
    """What each ruleset declares, or None where it lacks the name."""


def declarations(first: Rules, second: Rules) -> Iterator[Declaration]:
    old, new = ({(it.kind, it.name): it for it in vocabulary(rules)} for rules in (first, second))
    for (kind, name), latest in (old | new).items():
        before, after = (_facts(side.get((kind, name))) for side in (old, new))
        is_in_both = before and after and kind in _USED_BY_CLAUSES
        if before != after and (kind in _PART_OF_A_POSITION or is_in_both):
            yield Declaration(kind, name, latest.text, (before, after))


def _facts(name: Name | None) -> dict[str, str] | None:
    if name is None:
        return None
    if name.kind not in ("move", "action"):
        return {"type": name.type, **name.details}
    steps = ", ".join(step for step in name.steps if step != AFTER)
    return {"type": name.type, **name.arguments, "steps": steps}
