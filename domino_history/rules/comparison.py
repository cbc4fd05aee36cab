"""Rulesets side by side, and what each difference between them rests on."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from domino_history.archive.sources import Status
from domino_history.errors import UsageError, unknown
from domino_history.rules.game import Game
from domino_history.rules.ruleset import Rule, Ruleset
from domino_history.rules.terms import Term
from domino_history.rules.vocabulary import VOCABULARY
from domino_history.words import listed


class Verdict(StrEnum):
    SAME = "same"
    DOCUMENTED = "documented"
    PARTLY = "partly-documented"
    INFERRED = "inferred"
    GAP = "gap"
    WHAT_IF = "what-if"

    @property
    def phrase(self) -> str:
        return {
            Verdict.SAME: "the same",
            Verdict.DOCUMENTED: "a documented change",
            Verdict.PARTLY: "partly a documented change",
            Verdict.INFERRED: "a change that we infer",
            Verdict.GAP: "from a gap that we filled",
            Verdict.WHAT_IF: "a what-if",
        }[self]


@dataclass(frozen=True)
class Row:
    term: Term
    cells: tuple[Rule | None, ...]
    """One for each ruleset; None where the rule does not arise, or has been filtered out."""

    @property
    def differs(self) -> bool:
        return _vary([rule for rule in self.cells if rule])

    @property
    def verdict(self) -> Verdict:
        """A change is documented only if there is evidence on both sides of it."""
        rules = [rule for rule in self.cells if rule]
        evidence = [rule for rule in rules if rule.is_evidence]
        if not _vary(rules):
            return Verdict.SAME
        if not _vary([rule for rule in rules if rule.status]):
            return Verdict.WHAT_IF
        if _vary(evidence):
            return Verdict.DOCUMENTED if _answers(evidence) == _answers(rules) else Verdict.PARTLY
        if _vary(evidence + [rule for rule in rules if rule.status is Status.INFERRED]):
            return Verdict.INFERRED
        return Verdict.GAP


@dataclass(frozen=True)
class Comparison:
    rulesets: tuple[Ruleset, ...]
    evidence_only: bool = False
    """Keep only the values that are attested or reported."""

    @property
    def rows(self) -> list[Row]:
        """Every rule that at least one of the games has, the differences first."""
        told = {rule.name for ruleset in self.rulesets for rule in ruleset}
        rows = [
            Row(term, tuple(self._cell(ruleset, term) for ruleset in self.rulesets))
            for term in VOCABULARY.values()
            if term.name in told
        ]
        return sorted((row for row in rows if any(row.cells)), key=lambda row: not row.differs)

    @property
    def differences(self) -> list[Row]:
        return [row for row in self.rows if row.differs]

    @property
    def caveat(self) -> str:
        """What to say first, if the games are not all for the same number of players."""
        counts = [ruleset.players for ruleset in self.rulesets]
        if len(set(counts)) == 1:
            return ""
        return f"These are for different numbers of players: {listed(counts)}. Some differences may come from that."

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
    if strangers := [unknown("reading", reading, offered) for reading in wanted if reading not in offered]:
        raise UsageError(*strangers)

    def by_players(game: Game | Ruleset) -> dict[int, Ruleset]:
        if isinstance(game, Ruleset):
            return {game.players: game}
        own = [reading for reading in wanted if reading in game.readings]
        usual = game.ruleset(players, own, what_if)
        rulesets = {usual.players: usual}
        for count in () if players else usual["players"].value.numbers:
            with suppress(UsageError):  # a reading or a what-if may rule this number out
                rulesets.setdefault(count, game.ruleset(count, own, what_if))
        return rulesets

    choices = [by_players(game) for game in games]
    ((common, _),) = Counter(count for rulesets in choices for count in rulesets).most_common(1)
    return tuple(rulesets.get(common) or next(iter(rulesets.values())) for rulesets in choices)


def _answers(rules: Sequence[Rule]) -> set[str]:
    """Sentences are compared, because they ignore which number of players is the default."""
    return {rule.sentence for rule in rules}


def _vary(rules: Sequence[Rule]) -> bool:
    return len(_answers(rules)) > 1
