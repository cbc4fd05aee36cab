"""Rule values for a number of players: what follows from them, and which cannot go together or can change nothing."""

from collections.abc import Iterator
from functools import cached_property

from domino_history.rules.rule import Rule
from domino_history.rules.terms import Values
from domino_history.rules.vocabulary import MAX_ENDS, MAX_PLAYS, VOCABULARY
from domino_history.text import say

#: The Chinese set has the 21 throws of two dice, and a second of each of these.
_CHINESE_TWINS = (*((number, number) for number in range(1, 7)), (3, 1), (5, 1), (6, 1), (6, 4), (6, 5))
_IN_COUNTERS = {"counters", "pool"}
_FOR_EVERYONE = {"nothing", "own-pips", "settle-differences"}  # scores that need no winner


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
        lowest, highest = self.values["set"].numbers or (1, 6)
        return range(lowest, highest + 1)

    @property
    def is_chinese(self) -> bool:
        return self.values["set"].word == "chinese"

    @cached_property
    def pieces(self) -> list[tuple[int, int]]:
        """The halves of each piece that is played with, lowest first. A piece that the set has twice comes twice."""
        left_out = self.values["left-out"].pieces
        return [piece for piece in self._full_set if piece not in left_out]

    @cached_property
    def _full_set(self) -> list[tuple[int, int]]:
        pairs = [(high, low) for high in self.numbers for low in self.numbers if low <= high]
        return sorted([*pairs, *_CHINESE_TWINS]) if self.is_chinese else pairs

    @property
    def set_size(self) -> int:
        return len(self.pieces)

    @cached_property
    def doubles(self) -> int:
        return sum(high == low for high, low in self.pieces)

    @cached_property
    def named_pieces(self) -> list[tuple[int, int]]:
        """The named piece of each hand in turn, after which they begin again."""
        value, up = self.values["named-piece"], [(number, number) for number in self.numbers]
        down = up[::-1]
        series = {"top-double": down[:1], "doubles-down": down, "doubles-up": up, "doubles-down-and-up": down + up[1:]}
        return series.get(value.word) or value.pieces

    @property
    def trains(self) -> int:
        """How many trains there are: one for each seat, and perhaps a common one."""
        return {"trains": self.players + 1, "private-trains": self.players}.get(self.values["ends"].word, 0)

    @property
    def first_ends(self) -> int:
        """How many ends the line has once the first double has all its arms."""
        ends = self.values["ends"]
        return self.trains or ends.number or {"one": 1, "two": 2}.get(ends.word, 4)

    @property
    def most_ends(self) -> int:
        later = self.values["later-doubles"]
        added = 2 if later.word == "spinners" else max(0, later.number - 1)
        return self.first_ends + (added and added * self.doubles)

    @property
    def lowest_wins(self) -> bool:
        return self.values["match-winner"].word == "lowest"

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
        return self.values["out-score"].word in _IN_COUNTERS

    @property
    def draws_for_the_lead(self) -> bool:
        return (self.values["leader"].word, self.values["not-dealt"].word) == ("named-piece", "draw")

    def contradictions(self) -> Iterator[tuple[str, str]]:
        """Why the game cannot be played, if it cannot: the rule to blame, and the cause."""
        values, full_set = self.values, self._full_set
        word = {name: value.word for name, value in values.items()}
        has_a_set, total = len(self.numbers) > 1, values["matching"].number
        scores = {word["out-score"], word["block-score"]}
        has_counters = bool(scores & _IN_COUNTERS) or values["stake"].number > 0
        changes_hands = has_counters or word["paid-by"] != "nobody" or "settle-differences" in scores
        most_doubles = (values["redeal"].number - 1) * self.players if values["redeal"].number else self.doubles
        wild = values["wild"].number
        wilds = wild and sum((near + far) % wild == 0 for near in self.numbers for far in self.numbers)
        is_wrong = {
            "set": not has_a_set,
            "left-out": any(piece not in full_set for piece in values["left-out"].pieces),
            "deal": has_a_set and (self.hand_size < 1 or self.undealt < 0),
            "redeal": (word["redeal"] == "no-double" and not self.doubles) or most_doubles < self.doubles,
            "opening": has_a_set and word["opening"] == "turn-up" and not self.undealt,
            "named-piece": VOCABULARY["named-piece"].applies(values) and set(self.named_pieces) - set(self.pieces),
            "not-dealt": self.draws_for_the_lead and word["opening"] == "turn-up",
            "sides": word["sides"] == "partners" and (self.players % 2 or self.players < 4),
            "matching": total and not any(total - number in self.numbers for number in self.numbers),
            "wild": wild and self.most_ends * (len(self.numbers) + wilds) > MAX_PLAYS,
            "ends": self.most_ends > MAX_ENDS,
            "later-doubles": word["later-doubles"] == "spinners" and not word["ends"].startswith("spinner"),
            "play-scoring": word["play-scoring"] == "equal-ends" and (word["ends"], self.most_ends) != ("two", 2),
            "worth": any(piece not in self.pieces for piece in values["worth"].pieces),
            "out-winner": word["going-out"] == "everyone" and word["out-winner"] == "player",
            "block-score": word["block-winner"] == "nobody" and word["block-score"] not in _IN_COUNTERS | _FOR_EVERYONE,
            "paid-by": word["paid-by"] != "nobody" and scores <= _IN_COUNTERS | _FOR_EVERYONE,
            "piece-bonus": any(piece not in self.pieces for piece in values["piece-bonus"].pieces),
            "match": word["match"] == "exactly-point" and (changes_hands or self.lowest_wins),
            "match-winner": changes_hands if self.lowest_wins else "own-pips" in scores,
            "reset": word["reset"] != "never" and (changes_hands or word["match"] == "exactly-point"),
        }
        for name in filter(is_wrong.get, is_wrong):
            yield name, say(f"errors.contradiction.{name}", ruleset=self, value=values[name], limit=MAX_ENDS)

    def no_effect(self, name: str, before: "PlayableRules") -> str:
        """Why it makes no difference that a rule has been changed from what it was; empty if it can make one."""
        values, old = self.values, before.values[name]
        word = {name: value.word for name, value in values.items()}
        stock = self.undealt - (word["opening"] == "turn-up")
        reserve = min(values["reserve"].number, old.number if name == "reserve" else stock)
        first_way_only = not VOCABULARY["later-opening"].applies(values)
        sums = range(2 * self.numbers[0], 2 * self.numbers[-1] + 1)
        counts_pips = {"others-pips", "difference", "all-pips", "own-pips", "settle-differences"}
        is_idle = {
            "deal": (self.hand_size, self.set_size) == (before.hand_size, before.set_size),
            "rounding": not {word["out-score"], word["block-score"]} & counts_pips,
            "wild": all(pips % each.number for each in (values["wild"], old) if each.number for pips in sums),
        }
        if values[name] == old:
            return say("rules.unchanged")
        if is_idle.get(name) or not VOCABULARY[name].applies(values):
            return say(f"rules.{name}.idle", ruleset=self)
        discards = "discard" in (word["stuck"], before.values["stuck"].word)
        if name in ("stuck", "reserve", "free-draw") and stock <= reserve and not discards:
            return say("rules.nothing-to-draw")
        by_double = word["leader"] == "highest-double" and first_way_only and self.undealt < self.doubles
        return say("rules.always-a-double") if name == "no-double" and by_double else ""
