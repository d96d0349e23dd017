"""The whole search: games on the full deck, every game on small ones, and idle clauses."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from unospec._authoring.verify import unreached
from unospec._authoring.verify.inspection import Case, Inspector, whole_game
from unospec._authoring.verify.small_decks import SmallDeck, search, small_decks
from unospec._authoring.verify.violation import Finding, Kind, Violation
from unospec._errors import InputError
from unospec._language.module import Clause
from unospec._language.rules import Rules
from unospec._scenarios.scenario import Attempt, Scenario
from unospec._search.explorer import LONG_GAME, Explorer
from unospec._search.game import Chooser, Game
from unospec._search.mentions import cards_named
from unospec._search.shrinking import shrunk

_PATIENCE, _PATIENCE_WHILE_SHRINKING = 24, 2
_MOST_FINDINGS = 5
_HUNTS = 10
_LARGEST_SMALL_DECK = 7


@dataclass(frozen=True, slots=True)
class Effort:
    games: int
    more_games: int = 0
    """Played while a clause has yet to apply. With none, no clause is called idle for that."""
    small_moves: int = 0
    """The moves that the search of small decks may make."""
    spare_cards: int = 2
    """The cards of a small deck, beyond one for each player."""
    long_game: int = LONG_GAME


EFFORTS = {
    "light": Effort(60),
    "normal": Effort(250, 2500, 40_000),
    "thorough": Effort(3000, 15_000, 1_500_000, 3),
}


@dataclass(slots=True)
class Report:
    rules: Rules
    seed: int
    findings: list[Finding] = field(default_factory=list)
    games: int = 0
    moves: int = 0
    players: list[int] = field(default_factory=list)
    """The player counts that were played."""
    reordered: bool = False
    """Whether any step holds effects whose order only names decide."""
    small_decks: list[SmallDeck] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)
    """The clauses that applied."""

    @property
    def applied(self) -> list[str]:
        return [each.id for each in unreached.watched_clauses(self.rules) if each.id in self.seen]

    @property
    def unseen(self) -> list[str]:
        """The clauses that did not apply, other than those that are findings."""
        violations = [each.violation for each in self.findings if each.violation.kind is Kind.IDLE]
        known = self.seen.union(*(each.clauses for each in violations))
        return [each.id for each in unreached.watched_clauses(self.rules) if each.id not in known]


def verify(rules: Rules, seed: int, effort: Effort) -> Report:
    """Raises InputError if the rules cannot be dealt to any number of players."""
    return _Verification(rules, seed, effort).run()


class _Verification:
    def __init__(self, rules: Rules, seed: int, effort: Effort) -> None:
        self._rules, self._effort, self._report = rules, effort, Report(rules, seed)
        self._explorer = Explorer(rules, seed, effort.long_game)
        self._inspector = Inspector(rules)
        self._inspector.applied |= self._explorer.refusing
        self._cases: dict[tuple[str, ...], Case] = {}
        outermost = {module.name for module in unreached.outermost_modules(rules)}
        self._newest = [each for each in rules.clauses.values() if each.module in outermost]

    def run(self) -> Report:
        report, inspector = self._report, self._inspector
        self._play(self._effort.games, self._newest, lambda: True)
        if self._effort.small_moves and not self._cases:
            self._search_small_decks()
        idle_findings = list(self._idle_findings())
        report.moves, report.reordered = inspector.moves, inspector.reversed is not None
        report.players.sort()
        cases = self._cases.values()
        report.findings = [self._finding(n, *case) for n, case in enumerate(cases, 1)]
        report.findings += idle_findings
        report.seen = inspector.applied
        return report

    def hunt(self, clauses: list[Clause], rounds: int = _HUNTS) -> list[Clause]:
        """Play on until the clauses have applied, and return those that have not."""

        def left() -> list[Clause]:
            return [each for each in clauses if each.id not in self._inspector.applied]

        for _ in range(rounds):
            if left() and not self._cases:
                self._play(self._effort.more_games // _HUNTS, left(), lambda: bool(left()))
        return left()

    def _play(self, games: int, about: list[Clause], wanted: Callable[[], bool]) -> None:
        def play(game: Game, choose: Chooser) -> bool:
            self._report.games += 1
            if game.given.players not in self._report.players:
                self._report.players.append(game.given.players)
            self._inspect(game, choose)
            return len(self._cases) < _MOST_FINDINGS and wanted()

        self._explorer.explore(games, play, about)

    def _inspect(self, game: Game, choose: Chooser) -> None:
        # A round that is stuck or at fault would be found endless too, and slowly.
        if case := self._inspector.inspect(game, choose, 0 if self._cases else _PATIENCE):
            self._cases.setdefault(case[1].identity, case)

    def _search_small_decks(self) -> None:
        rules, left = self._rules, self._effort.small_moves
        players = min(self._explorer.dealt)
        size = players + self._effort.spare_cards
        modules = [[c for c in rules.clauses.values() if c.module == m] for m in rules.modules]
        named = [cards_named(rules, clauses) for clauses in reversed(modules)]
        for cards in small_decks(rules, size, named) if size <= _LARGEST_SMALL_DECK else ():
            self._report.small_decks.append(deck := SmallDeck(cards, players))
            if left > 0:
                share = min(left, self._effort.small_moves // 2)
                left -= search(rules, deck, share, self._inspector.applied)
            # So few cards can block a sound game, so only what the full deck repeats is a finding.
            for game in deck.broken.values():
                whole = replace(game, given=replace(game.given, rest="draw"))
                self._inspect(whole, whole.chooser())

    def _idle_findings(self) -> Iterator[Finding]:
        rules = self._rules
        own = unreached.own_modules(rules)
        for clause in (
            each for module in own for each in unreached.impossible_clauses(rules, module)
        ):
            hint = "with this deck its condition is never met, or nothing uses it"
            violation = Violation(
                Kind.IDLE, f"'{clause.id}' can never apply", (clause.id,), hint=hint
            )
            yield Finding(violation, None, (clause.place,))
        if not self._effort.more_games or self._cases:
            return
        names = {module.name for module in own}
        newest = [each for each in unreached.watched_clauses(rules) if each in self._newest]
        own_unseen = [each for each in self.hunt(newest, rounds=1) if each.module in names]
        unseen = self.hunt([each for each in own_unseen if not self._applies_alone(each)])
        for clause in unseen:
            if not self._cases:
                message = f"'{clause.id}' never applied in {self._inspector.moves:,} moves"
                hint = (
                    "its condition is not met, or only where another clause has already decided;"
                    " if it is merely very rare, try --effort thorough"
                )
                violation = Violation(Kind.IDLE, message, (clause.id,), hint=hint, proved=False)
                yield Finding(violation, None, (clause.place,))

    def _applies_alone(self, clause: Clause) -> bool:
        """Then another module or a setting shadows it, as they may."""
        with suppress(InputError):
            rules = unreached.alone(self._rules, clause)
            if rules and clause.id in rules.clauses:
                search_alone = _Verification(rules, self._report.seed, self._effort)
                return not search_alone.hunt([rules.clauses[clause.id]])
        return False

    def _finding(self, number: int, game: Game, violation: Violation) -> Finding:
        game, violation = self._shrunk(game, violation)
        if violation.kind is Kind.ORDER:
            violation = self._inspector.with_culprits(whole_game(game, violation), violation)
        steps = (*(Attempt("do", move) for move in game.moves), *violation.last_steps)
        title = violation.message[0].upper() + violation.message[1:]
        scenario = Scenario(
            f"{violation.kind}-{number}",
            title,
            game.given,
            steps,
            violation.clauses,
            violation.hint,
        )
        declared = self._rules.clause_set.declared
        places = tuple(declared[id_].place for id_ in violation.clauses)
        return Finding(violation, scenario if violation.last_steps else None, places)

    def _shrunk(self, game: Game, violation: Violation) -> Case:
        endless = violation.kind is Kind.ENDLESS

        def replay(game: Game, patience: int) -> Case | None:
            case = self._inspector.inspect(game, game.chooser(), patience * endless)
            return case if case and case[1].identity == violation.identity else None

        whole = whole_game(game, violation)
        # A hasty search can take a long round for an endless one, so its result is checked.
        for patience, tries in ((_PATIENCE_WHILE_SHRINKING, 120), (_PATIENCE, 6), (0, 0)):

            def shows(game: Game, patience: int = patience) -> Game | None:
                return (case := replay(game, patience)) and whole_game(*case)

            small = shrunk(whole, self._rules, shows, tries if endless else 600)
            if case := replay(small, _PATIENCE):
                return case
        return game, violation
