"""Rulesets side by side, and what each difference between them rests on."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from domino_history.archive.sources import Status
from domino_history.errors import UsageError, unknown
from domino_history.extensions import provided_by
from domino_history.rules.game import Game, Ruleset
from domino_history.rules.rule import Rule
from domino_history.rules.terms import Term, Value
from domino_history.rules.vocabulary import VOCABULARY
from domino_history.text import say


class Verdict(StrEnum):
    SAME = "same"
    DOCUMENTED = "documented"
    PARTLY = "partly-documented"
    INFERRED = "inferred"
    GAP = "gap"
    EXTRA = "extra-rule"
    WHAT_IF = "what-if"
    PLAYERS = "players"

    @property
    def phrase(self) -> str:
        return say(f"evidence.verdict.{self}")


@dataclass(frozen=True)
class Row:
    term: Term
    cells: tuple[Rule | None, ...]
    """One for each ruleset; None where the rule does not arise, or has been filtered out."""
    by_players: bool = False
    """The rule depends on the number of players, and differs only between games for different numbers."""

    @property
    def differs(self) -> bool:
        return _differ([rule for rule in self.cells if rule])

    @property
    def verdict(self) -> Verdict:
        """A change is documented only if there is evidence on both sides of it."""
        rules = [rule for rule in self.cells if rule]
        evidence = [rule for rule in rules if rule.is_evidence]
        if not _differ(rules):
            return Verdict.SAME
        if not _differ([rule for rule in rules if rule.status]):
            return Verdict.WHAT_IF
        if self.by_players:
            return Verdict.PLAYERS
        if _differ(evidence):
            return Verdict.DOCUMENTED if _distinct_values(evidence) == _distinct_values(rules) else Verdict.PARTLY
        if _differ(evidence + [rule for rule in rules if rule.status is Status.INFERRED]):
            return Verdict.INFERRED
        mentioned = [rule for rule in rules if rule.is_mentioned]
        return Verdict.GAP if _differ(mentioned) or all(rule.is_gap for rule in mentioned) else Verdict.EXTRA

    def phrase(self, names: Sequence[str]) -> str:
        """The verdict. A gap or an extra rule is laid to the game that has it, so that the others are not blamed."""
        rules = [(name, rule) for name, rule in zip(names, self.cells, strict=True) if rule]
        verdict = self.verdict
        having = [name for name, rule in rules if (rule.is_gap if verdict is Verdict.GAP else rule.is_mentioned)]
        if verdict not in (Verdict.GAP, Verdict.EXTRA) or len(having) == len(rules):
            return verdict.phrase
        return say("evidence.only-in", verdict=verdict.phrase, game=len(having) == 1 and having[0])


@dataclass(frozen=True)
class Comparison:
    rulesets: tuple[Ruleset, ...]
    evidence_only: bool = False
    """Keep only the values that are attested or reported."""

    @property
    def rows(self) -> list[Row]:
        """Every rule that at least one of the games has, the differences first."""
        mentioned = {rule.name for ruleset in self.rulesets for rule in ruleset}
        rows = [self._row(term) for term in VOCABULARY.values() if term.name in mentioned]
        return sorted((row for row in rows if any(row.cells)), key=lambda row: not row.differs)

    @provided_by("render.notebook.comparison_html")
    def _repr_html_(self) -> str: ...

    @property
    def differences(self) -> list[Row]:
        return [row for row in self.rows if row.differs]

    @property
    def caveat(self) -> str:
        """What to say first, if the games are not all for the same number of players."""
        counts = dict.fromkeys(ruleset.players for ruleset in self.rulesets)
        return say("evidence.different-players", counts=counts) if len(counts) > 1 else ""

    def _row(self, term: Term) -> Row:
        cells = tuple(self._cell(ruleset, term) for ruleset in self.rulesets)
        answers = {(one.players, rule.value.meaning) for one, rule in zip(self.rulesets, cells, strict=True) if rule}
        one_for_each_number = 1 < len(answers) == len(dict(answers))
        return Row(term, cells, one_for_each_number and any(term.name in by_players(one.game) for one in self.rulesets))

    def _cell(self, ruleset: Ruleset, term: Term) -> Rule | None:
        rule = ruleset[term.name]
        return rule if term.applies(ruleset.values) and (rule.is_evidence or not self.evidence_only) else None


def at_same_players(
    games: Sequence[Game | Ruleset],
    players: int | None = None,
    readings: Iterable[str] = (),
    what_if: Mapping[str, object] | None = None,
) -> tuple[Ruleset, ...]:
    """Each game for `players`, or else for the number that most of them allow, the earlier games' choice first.

    A game that does not allow that number has its usual one, and a ruleset is left as it is. A reading is switched on
    in each game that has it.
    """
    wanted = [reading.strip().lower() for reading in readings]
    offered = dict.fromkeys(reading for game in games if isinstance(game, Game) for reading in game.readings)
    if faults := [unknown("reading", reading, offered) for reading in wanted if reading not in offered]:
        raise UsageError(*faults)

    def allowed(game: Game | Ruleset) -> dict[int, Ruleset]:
        if isinstance(game, Ruleset):
            return {game.players: game}
        own = [reading for reading in wanted if reading in game.readings]
        usual = game.ruleset(players, own, what_if)
        rulesets = {usual.players: usual}
        for count in () if players else usual["players"].value.numbers:
            with suppress(UsageError):  # a reading or a what-if may rule this number out
                rulesets.setdefault(count, game.ruleset(count, own, what_if))
        return rulesets

    choices = [allowed(game) for game in games]
    ((common, _),) = Counter(count for rulesets in choices for count in rulesets).most_common(1)
    return tuple(rulesets.get(common) or next(iter(rulesets.values())) for rulesets in choices)


def by_players(game: Game) -> set[str]:
    """The rules that depend on the number of players: the deal and the sides, and any that the game varies."""
    usual, *others = (game.unchecked(count).values for count in game.player_counts)
    return {"deal", "sides"} | {name for other in others for name in usual if other[name] != usual[name]}


def _distinct_values(rules: Sequence[Rule]) -> set[Value]:
    return {rule.value.meaning for rule in rules}


def _differ(rules: Sequence[Rule]) -> bool:
    return len(_distinct_values(rules)) > 1
