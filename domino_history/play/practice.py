"""Trying a hand again from one of its choices. It is no part of any match, and has no record."""

from collections.abc import Iterator

from domino_history.analysis.review.redealing import is_whole, set_up
from domino_history.engine import Hand, Match
from domino_history.play.session import Session

LEVEL = "tactician"


class _OneHand(Match):
    """It has only the hand that is being tried, whatever that hand's number, and nobody wins it."""

    finished = False

    def rewind(self, hand: int, step: int) -> None:
        super().rewind(1, step)


class Practice(Session):
    def __init__(self, position: Hand, level: str = LEVEL, seed: int | None = None) -> None:
        """The reader takes the seat that is to move."""
        self.position, self.tried_from = position, len(position.moves) + 1
        self.is_dealt_afresh = not is_whole(position)
        match = _OneHand(position.ruleset, seed)
        match.hands.append(set_up(position, match.seed))
        super().__init__(match, [position.turn], level or LEVEL)

    def next_hand(self) -> None:
        """Another try."""
        self.match.seed += 1
        self.match.hands[:] = [set_up(self.position, self.match.seed)]

    def _choices(self, hand: Hand) -> Iterator[int]:
        return (step for step in super()._choices(hand) if step >= self.tried_from)
