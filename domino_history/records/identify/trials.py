"""Trying a record under rules that may not be its own."""

import warnings
from collections.abc import Container, Generator, Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from domino_history.engine import Hand, Match
from domino_history.engine.pieces import is_unknown
from domino_history.errors import AmbiguousMove, DominoError, DominoWarning, UnknownStock
from domino_history.records.parsing import ParsedHand
from domino_history.records.replay import play_hands
from domino_history.rules import VOCABULARY, Ruleset
from domino_history.rules.game import revised
from domino_history.rules.terms import Value

T = TypeVar("T")

Steps = Generator[None, None, T]
"""Work that pauses after each trial, so that a browser can do it in slices. `finish` does it all."""

WhatIf = dict[str, Value]

#: The work that a search may do, in moves of a whole hand. A limit on time would let the answer vary.
MAX_WORK = 25_000
_WORK_OF_A_DEAL = 20

#: The rules that decide whether a first hand is legal, unless its score bears on its play.
FIRST_HAND = (
    "set", "left-out", "sides", "deal", "redeal", "leader", "opening", "named-piece", "not-dealt", "no-double",
    "matching", "wild", "doubles", "ends", "own-train-first", "later-doubles", "stuck", "reserve", "free-draw",
    "extra-turn", "play-scoring", "going-out",
)  # fmt: skip


class Change(NamedTuple):
    """Other rules for a game, and the record as they replay it."""

    match: Match
    what_if: WhatIf
    """The rules that are changed, apart from any that readings change."""

    @property
    def ruleset(self) -> Ruleset:
        return self.match.ruleset

    @property
    def name(self) -> str:
        return self.ruleset.name

    @property
    def settings(self) -> dict[str, str]:
        """As `--set` and `what_if` take them."""
        return {name: str(value) for name, value in self.what_if.items()}


@dataclass(frozen=True, eq=False)
class Reach:
    """How far a record got under some rules. A search remembers thousands of refusals, so this leaves out the match."""

    error: DominoError | None
    hand: int
    move: int
    """The written move that was refused; 0 for the deal, and one past the last for the end of the hand."""

    @property
    def progress(self) -> tuple[bool, int, int]:
        return not self.error, self.hand, self.move

    @property
    def rule(self) -> str:
        return self.error.rule if self.error else ""

    @property
    def is_open(self) -> bool:
        """It stopped for want of something that the record does not say, and no rule is broken."""
        return isinstance(self.error, UnknownStock | AmbiguousMove)


@dataclass(frozen=True, eq=False)
class Trial(Reach):
    match: Match
    """As far as it got."""

    @property
    def position(self) -> Hand | None:
        """The hand in which it stopped, if that could be dealt."""
        return self.match.hands[-1] if len(self.match.hands) == self.hand else None

    @cached_property
    def reach(self) -> Reach:
        """The error is copied to shed its traceback, which holds the match too."""
        return Reach(copy(self.error), self.hand, self.move) if self.error else self


class _WatchedMatch(Match):
    """It keeps each hand that is dealt, as a partial one may be dealt again for each way that it could have begun."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__(ruleset, seed=0)
        self.dealt: list[Hand] = []

    def deal(self, *given: Any, **named: Any) -> Hand:
        self.dealt.append(super().deal(*given, **named))
        return self.dealt[-1]


def _work_of(hand: Hand) -> int:
    """Checking a partial hand's move takes the longer, the more pieces there are."""
    rules = hand.rule_codes
    moves = len(hand.moves) * (2 if rules.free_draw or rules.extra_turn else 1)  # these may be played twice
    return (moves + 4) * rules.size // 3 if hand.is_partial else moves + _WORK_OF_A_DEAL


class Trials:
    """One record's hands under many rules. It counts its work, and remembers how first hands went."""

    def __init__(self, hands: list[ParsedHand], *, forced: bool = True) -> None:
        first, self.forced = hands[0], forced
        if all(map(is_unknown, first.deal)) and not (first.entry.leader or first.left or first.scores or hands[1:]):
            first = replace(first, entry=replace(first.entry, leader=1))  # nothing tells the seats apart
        self.hands = [first, *hands[1:]]
        self.work = 0
        self._first_hands: dict[object, Reach] = {}

    @property
    def is_spent(self) -> bool:
        return self.work >= MAX_WORK

    def replay(self, ruleset: Ruleset) -> Trial:
        match = _WatchedMatch(ruleset)
        trial = self._replay(match)
        self.work += sum(map(_work_of, match.dealt)) or _WORK_OF_A_DEAL
        if trial.hand == 1:
            self._first_hands.setdefault(way_of_playing(ruleset), trial.reach)
        return trial

    def _replay(self, match: Match) -> Trial:
        hands = self.hands
        try:
            with warnings.catch_warnings(action="ignore", category=DominoWarning):
                play_hands(match, hands, forced=self.forced)
        except DominoError as error:
            dealt = len(match.hands)
            if dealt < error.hand and (not dealt or match.hands[-1].over):
                return Trial(error, error.hand, 0, match)
            return Trial(error, dealt, error.move or len(hands[dealt - 1].moves) + 1, match)
        return Trial(None, len(hands), len(hands[-1].moves) + 1, match)

    def like(self, ruleset: Ruleset) -> Reach | None:
        """That of an earlier trial that went as this one would, under rules that differ only in their scoring."""
        return self._first_hands.get(way_of_playing(ruleset))

    def may_allow(self, ruleset: Ruleset) -> bool:
        return not ((reach := self.like(ruleset)) and reach.error)


def way_of_playing(ruleset: Ruleset, but: Container[str] = ()) -> tuple[Value, ...]:
    values = ruleset.values
    names = values if turns_on_the_score(ruleset) else (name for name in FIRST_HAND if name not in but)
    return tuple(values[name] for name in names if VOCABULARY[name].applies(values))


def turns_on_the_score(ruleset: Ruleset) -> list[str]:
    """The rules by which a score can change the course of a hand."""
    words = {"extra-turn": "turn-after-double-or-score", "match": "exactly-point"}
    return [name for name, word in words.items() if ruleset.values[name].word == word]


def other_readings(ruleset: Ruleset) -> Iterator[list[Ruleset]]:
    """Its game with one reading switched on or off, then with two, and so on. Each keeps its what-ifs."""
    what_if = {rule.name: rule.value for rule in ruleset.what_ifs}
    others = [revised(variation, what_if) for variation in ruleset.game.variations(ruleset.players)]
    others = [other for other in others if other.values != ruleset.values and not any(other.contradictions())]
    for count in range(1, len(ruleset.game.readings) + 1):
        yield [other for other in others if len({*other.readings} ^ {*ruleset.readings}) == count]


def finish(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: T = stop.value
        return result
