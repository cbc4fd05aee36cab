"""Trying a record under rules that may not be its own."""

import warnings
from collections.abc import Generator
from typing import NamedTuple, TypeVar

from domino_history.engine import Hand, Match
from domino_history.errors import AmbiguousMove, DealError, DominoError, DominoWarning, UnknownStock
from domino_history.records.parsing import ParsedHand
from domino_history.records.replay import play_hands
from domino_history.rules import Ruleset
from domino_history.rules.terms import Value

T = TypeVar("T")

Steps = Generator[None, None, T]
"""Work that pauses after each trial, so that a browser can do it in slices. `finish` does it all."""

WhatIf = dict[str, Value]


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


class Trial(NamedTuple):
    match: Match
    """As far as it got."""
    error: DominoError | None
    hand: int
    move: int
    """The written move that was refused; 0 for the deal, and one past the last for the end of the hand."""

    @property
    def progress(self) -> tuple[bool, int, int]:
        return not self.error, self.hand, self.move

    @property
    def position(self) -> Hand | None:
        """The hand in which it stopped, if that could be dealt."""
        return self.match.hands[-1] if len(self.match.hands) == self.hand else None

    @property
    def rule(self) -> str:
        return self.error.rule if self.error else ""

    @property
    def is_open(self) -> bool:
        """It stopped for want of something that the record does not say, and no rule is broken."""
        return isinstance(self.error, UnknownStock | AmbiguousMove)


def try_rules(ruleset: Ruleset, hands: list[ParsedHand], *, forced: bool = True) -> Trial:
    match = Match(ruleset, seed=0)
    try:
        with warnings.catch_warnings(action="ignore", category=DominoWarning):
            play_hands(match, hands, forced=forced)
    except DominoError as error:
        dealt = len(match.hands)
        if isinstance(error, DealError) and not error.move and (not dealt or match.hands[-1].over):
            return Trial(match, error, dealt + 1, 0)
        return Trial(match, error, dealt, error.move or len(hands[dealt - 1].moves) + 1)
    return Trial(match, None, len(hands), len(hands[-1].moves) + 1)


def finish(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: T = stop.value
        return result
