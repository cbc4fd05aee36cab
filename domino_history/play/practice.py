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
    def __init__(self, hand: Hand, step: int, level: str = LEVEL, seed: int | None = None) -> None:
        """After so many moves. The reader takes the seat whose turn it then is."""
        self.real_hand, self.tried_from = hand, step + 1
        self.is_dealt_afresh = not is_whole(hand)
        match = _OneHand(hand.ruleset, seed)
        match.hands.append(set_up(hand, step, match.seed))
        super().__init__(match, [match.hands[0].turn], level or LEVEL)

    def next_hand(self) -> None:
        """Another try."""
        self.match.seed += 1
        self.match.hands[:] = [set_up(self.real_hand, self.tried_from - 1, self.match.seed)]

    def _choices(self, hand: Hand) -> Iterator[int]:
        return (step for step in super()._choices(hand) if step >= self.tried_from)
