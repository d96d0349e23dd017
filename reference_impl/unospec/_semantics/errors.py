"""The two ways in which a move does not happen."""

from __future__ import annotations

from unospec._errors import Place, Problem, UnospecError


class IllegalMove(UnospecError, ValueError):
    """The rules refuse a move. The game is as it was."""

    def __init__(self, move: str, clause: str, sentence: str, detail: str = "") -> None:
        super().__init__(move, clause, sentence, detail)
        self.move = move
        self.clause = clause
        """The id of the clause that refuses it. Empty if the ruleset has no such move or seat."""
        self.sentence = sentence
        self.detail = detail

    def __str__(self) -> str:
        why = " ".join(part for part in (self.detail, self.sentence) if part)
        return f"'{self.move}' is refused: {why}" + (f" ({self.clause})" if self.clause else "")


class RuleFault(UnospecError):
    """A rule went wrong while it ran, such as by taking a card from an empty pile."""

    def __init__(self, clause: str, cause: str, place: Place | None = None) -> None:
        super().__init__(clause, cause, place)
        self.clause, self.cause, self.place = clause, cause, place

    def __str__(self) -> str:
        return str(Problem(f"the clause '{self.clause}' {self.cause}", self.place))
