"""Rulesets side by side, and what each difference between them rests on."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from domino_history.archive.sources import Status
from domino_history.rules.ruleset import Rule, Ruleset
from domino_history.rules.terms import Term
from domino_history.rules.vocabulary import VOCABULARY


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

    def _cell(self, ruleset: Ruleset, term: Term) -> Rule | None:
        rule = ruleset[term.name]
        return rule if term.applies(ruleset.values) and (rule.is_evidence or not self.evidence_only) else None


def _answers(rules: Sequence[Rule]) -> set[str]:
    """Sentences are compared, because they ignore which number of players is the default."""
    return {rule.sentence for rule in rules}


def _vary(rules: Sequence[Rule]) -> bool:
    return len(_answers(rules)) > 1
