"""A ruleset: one game with its number of players and its readings chosen, so that every rule has one value."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from domino_history.archive.sources import Citation, Status
from domino_history.errors import DominoError
from domino_history.rules.terms import Term, Value, Values
from domino_history.rules.vocabulary import VOCABULARY, term_named

if TYPE_CHECKING:
    from domino_history.rules.game import Game

E = TypeVar("E", bound=DominoError)


@dataclass(frozen=True)
class Rule:
    """A rule's value, and how we know it."""

    name: str
    value: Value
    status: Status | None
    """None for a what-if, which cites nothing."""
    citation: Citation | None = None
    note: str = ""
    by: str = ""
    """Whose choice an editorial rule is."""
    lender: str = ""
    """The ruleset from which it came, if not the game's own file."""
    reading: str = ""
    """The reading that switched it on."""
    stated: bool = True
    """False where the file is silent, and the vocabulary's default stands."""

    @property
    def term(self) -> Term:
        return VOCABULARY[self.name]

    @property
    def sentence(self) -> str:
        return self.value.sentence

    @property
    def standing(self) -> str:
        """The word on its badge: the status, or `what-if`."""
        return str(self.status or "what-if")

    @property
    def is_evidence(self) -> bool:
        return self.status is not None and self.status.is_evidence

    @property
    def provenance(self) -> str:
        """The status and where the rule comes from, in a phrase."""
        if self.status is Status.EDITORIAL:
            return f"editorial: chosen by {self.by}"
        lent = f" from {self.lender}" if self.lender and self.status is Status.BORROWED else ""
        return f"{self.standing}{lent}: {self.citation}" if self.citation else self.standing


@dataclass(frozen=True, eq=False)
class Ruleset:
    game: "Game"
    players: int
    readings: tuple[str, ...]
    rules: dict[str, Rule]
    """Every rule of the vocabulary, in its order. Iterate over the ruleset for just those worth telling."""

    def __getitem__(self, name: str) -> Rule:
        return self.rules.get(name) or self.rules[term_named(name).name]

    def __iter__(self) -> Iterator[Rule]:
        """The rules in force, less the features that the game never mentions, such as wild pieces."""
        return (r for r in self.rules.values() if r.term.applies(self.values) and (r.stated or r.term.when))

    def __repr__(self) -> str:
        return f"<Ruleset {self.label}, {self.players} players>"

    @property
    def name(self) -> str:
        return self.game.name

    @property
    def label(self) -> str:
        """The name, with whatever sets it apart from the game's default."""
        count = [f"{self.players} players"] * (self.players != self.game.player_counts[0])
        what_ifs = [f"{rule.name}={rule.value}" for rule in self.rules.values() if rule.status is None]
        extras = [*count, *self.readings, *(what_ifs if self.game.layer.rules else [])]
        return f"{self.name} ({', '.join(extras)})" if extras else self.name

    @cached_property
    def values(self) -> Values:
        return {name: rule.value for name, rule in self.rules.items()}

    @cached_property
    def numbers(self) -> range:
        """The numbers that a half of a piece can show."""
        lowest, highest = self.values["set"].numbers
        return range(lowest, highest + 1)

    @property
    def set_size(self) -> int:
        return len(self.numbers) * (len(self.numbers) + 1) // 2

    @cached_property
    def hand_size(self) -> int:
        deal = self.values["deal"]
        return (self.set_size - deal.number) // self.players if deal.word == "leave" else deal.number

    @property
    def sides(self) -> int:
        return 2 if self.values["sides"].word == "partners" else self.players

    @property
    def in_counters(self) -> bool:
        """Whether scores are counters that change hands, and not points."""
        return self.values["out-score"].word in ("counters", "pool")

    @property
    def tally(self) -> dict[Status, int]:
        """How many of the rules in force have each status."""
        counts = Counter(rule.status for rule in self)
        return {status: counts[status] for status in Status}

    def broken(self, kind: type[E], name: str, cause: str) -> E:
        """An error that names the rule which was broken, and its source."""
        rule = self.rules.get(name)
        error = kind(f"{cause}. Rule '{name}': {rule.sentence} ({rule.provenance})" if rule else cause)
        error.rule = name
        return error

    def contradictions(self) -> Iterator[tuple[str, str]]:
        """Why the game cannot be played, if it cannot: the rule to blame, and the cause."""
        values, size, players = self.values, self.set_size, self.players
        if len(self.numbers) < 2:
            yield "set", "the set must run from a lower double to a higher one"
        elif self.hand_size < 1 or self.hand_size * players > size:
            yield "deal", f"{size} pieces cannot be dealt '{values['deal']}' to {players} players"
        elif values["opening"].word == "turn-up" and self.hand_size * players == size:
            yield "opening", f"the deal to {players} players leaves no piece to turn up"
        if values["sides"].word == "partners" and (players % 2 or players < 4):
            yield "sides", f"{players} players cannot form two teams of partners"
        total = values["matching"].number
        if total and not any(total - number in self.numbers for number in self.numbers):
            yield "matching", f"no two halves in the set add up to {total}"
        if values["play-scoring"].word == "equal-ends" and values["ends"].word != "two":
            yield "play-scoring", "equal ends can be scored only on a line with two ends"
        if values["block-winner"].word == "nobody" and values["block-score"].word not in ("counters", "pool"):
            yield "block-score", f"a block that nobody wins cannot score '{values['block-score']}'"
