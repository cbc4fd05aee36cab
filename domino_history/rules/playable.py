"""Rule values for a number of players: what follows from them, and which cannot go together or can change nothing."""

from collections.abc import Iterator
from functools import cached_property

from domino_history.rules.rule import Rule
from domino_history.rules.terms import Values
from domino_history.rules.vocabulary import VOCABULARY
from domino_history.text import say


class PlayableRules:
    """The part of a `Ruleset` that needs only its values."""

    players: int
    rules: dict[str, Rule]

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
    def undealt(self) -> int:
        return self.set_size - self.hand_size * self.players

    @property
    def sides(self) -> int:
        return 2 if self.values["sides"].word == "partners" else self.players

    @property
    def in_counters(self) -> bool:
        """Whether scores are counters that change hands, and not points."""
        return self.values["out-score"].word in ("counters", "pool")

    def contradictions(self) -> Iterator[tuple[str, str]]:
        """Why the game cannot be played, if it cannot: the rule to blame, and the cause."""
        word = {name: value.word for name, value in self.values.items()}
        has_a_set, total = len(self.numbers) > 1, self.values["matching"].number
        is_wrong = {
            "set": not has_a_set,
            "deal": has_a_set and (self.hand_size < 1 or self.undealt < 0),
            "opening": has_a_set and word["opening"] == "turn-up" and not self.undealt,
            "sides": word["sides"] == "partners" and (self.players % 2 or self.players < 4),
            "matching": total and not any(total - number in self.numbers for number in self.numbers),
            "play-scoring": word["play-scoring"] == "equal-ends" and word["ends"] != "two",
            "block-score": word["block-winner"] == "nobody" and word["block-score"] not in ("counters", "pool"),
        }
        for name in filter(is_wrong.get, is_wrong):
            yield name, say(f"errors.contradiction.{name}", ruleset=self, value=self.values[name])

    def no_effect(self, name: str, before: "PlayableRules") -> str:
        """Why it makes no difference that a rule has been changed from what it was; empty if it can make one."""
        values, old = self.values, before.values[name]
        word = {name: value.word for name, value in values.items()}
        stock = self.undealt - (word["opening"] == "turn-up")
        reserve = min(values["reserve"].number, old.number if name == "reserve" else stock)
        first_way_only = word["next-leader"] == "same-way" or not VOCABULARY["next-leader"].applies(values)
        sums = range(2 * self.numbers[0], 2 * self.numbers[-1] + 1)
        is_idle = {
            "deal": (self.hand_size, self.set_size) == (before.hand_size, before.set_size),
            "rounding": not {word["out-score"], word["block-score"]} & {"others-pips", "difference", "all-pips"},
            "wild": all(pips % each.number for each in (values["wild"], old) if each.number for pips in sums),
        }
        if values[name] == old:
            return say("rules.unchanged")
        if is_idle.get(name) or not VOCABULARY[name].applies(values):
            return say(f"rules.{name}.idle", ruleset=self)
        if name in ("stuck", "reserve", "free-draw") and stock <= reserve:
            return say("rules.nothing-to-draw")
        by_double = word["leader"] == "highest-double" and first_way_only and self.undealt < len(self.numbers)
        return say("rules.always-a-double") if name == "no-double" and by_double else ""
