"""What the sentences for one number of players go by."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from domino_history.rules import VOCABULARY, Ruleset
from domino_history.text import say

#: Rules by name, each with the sentence that takes the place of its own. An empty one is left out.
Sentences = Iterator[tuple[str, str]]

NEED_NO_WINNER = {"nothing", "own-pips", "settle-differences"}


class Wording:
    def __init__(self, ruleset: Ruleset, *, teams: bool) -> None:
        """With `teams` it speaks of sides, so that one sentence serves those who have partners and those who don't."""
        self.ruleset, self.values, self.teams = ruleset, ruleset.values, teams
        self.told = {rule.name: rule for rule in ruleset}
        self.word = defaultdict(
            str, {name: value.word for name, value in self.values.items() if VOCABULARY[name].applies(self.values)}
        )
        """Empty for a rule that is not in force."""

    @property
    def draws(self) -> bool:
        return bool(self.word["reserve"])

    @cached_property
    def uses_a_winner(self) -> bool:
        """Anything at all depends on who won a hand."""
        word = self.word
        return bool(
            {word["out-score"], word["block-score"]} - NEED_NO_WINNER
            or {word[name] for name in ("stake", "block-bonus", "hand-bonus", "tie-bonus")} != {"none"}
            or word["next-leader"] in ("winner", "either-winner")
            or word["tie-leader"] not in ("", "as-usual")
        )

    def say(self, key: str, **values: object) -> str:
        return say(key, teams=self.teams, discards=self.word["stuck"] == "discard", **values)

    def adding(self, name: str, *keys: object) -> tuple[str, str]:
        """The rule's usual sentence, followed by those of the keys that are not false."""
        return name, " ".join([self.ruleset[name].sentence, *(self.say(str(key)) for key in keys if key)])


def counts_in_words(counts: list[int]) -> str:
    is_a_run = len(counts) > 2 and counts == list(range(counts[0], counts[-1] + 1))
    return say("sheet.counts", is_a_run=is_a_run, first=counts[0], last=counts[-1], counts=counts)


def has_partners(ruleset: Ruleset) -> bool:
    return ruleset.sides < ruleset.players


def written(pieces: Iterable[tuple[int, int]]) -> list[str]:
    return [f"{high}-{low}" for high, low in pieces]
