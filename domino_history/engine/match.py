"""A match: hands one after another, with the totals and the pool carried over."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

from domino_history.engine.dealing import Deal
from domino_history.engine.hand import Hand
from domino_history.engine.kernel.reckoning import match_winners
from domino_history.engine.pieces import Piece
from domino_history.errors import DealError, UsageError, whole_number
from domino_history.rules.ruleset import Ruleset
from domino_history.rules.vocabulary import MAX_HANDS


class Match:
    """The same seed gives the same deals, however the hands are played."""

    hand_type: type[Hand] = Hand

    def __init__(self, ruleset: Ruleset, seed: int | None = None) -> None:
        self.ruleset = ruleset
        self.seed = random.getrandbits(48) if seed is None else whole_number("the seed", seed)
        self.hands: list[Hand] = []
        self.headers: dict[str, Any] = {}
        """What its record says besides the rules and the play, such as the `title`."""

    def deal(self, deal: Deal | None = None, stock: Sequence[Piece] | None = None, leader: int | None = None) -> Hand:
        """Start the next hand: shuffled, or as given."""
        last = self.hands[-1] if self.hands else None
        if last and not last.over:
            raise DealError(f"hand {last.number} is unfinished, so no other can follow it")
        if self.finished:
            raise self.ruleset.broken(DealError, "match", f"the match ended with hand {len(self.hands)}")
        if self.over:
            raise DealError(f"a match stops at the limit of {MAX_HANDS} hands")
        hand = self.hand_type(self.ruleset, deal, stock, leader, seed=self.seed, after=last)
        self.hands.append(hand)
        return hand

    def __iter__(self) -> Iterator[Hand]:
        """Each hand that is still to be played. Finish one before asking for the next."""
        if self.hands and not self.hands[-1].over:
            yield self.hands[-1]
        while not self.over:
            yield self.deal()

    @property
    def finished(self) -> bool:
        """The rules say that the match has ended."""
        return bool(self.hands and self.hands[-1].table.match_over)

    @property
    def over(self) -> bool:
        """It is finished, or has stopped unfinished at the limit on hands."""
        return self.finished or (len(self.hands) >= MAX_HANDS and self.hands[-1].over)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.hands[-1].totals if self.hands else (0,) * self.ruleset.players

    @property
    def pool(self) -> int:
        return self.hands[-1].table.pool if self.hands else 0

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total, once the match is finished; nobody, if all are level."""
        if not self.hands:
            return ()
        last = self.hands[-1]
        return last.seats_of(match_winners(last.rules, last.table))

    def rewind(self, hand: int, step: int) -> None:
        """Take back everything after this many moves of the hand with this number."""
        if not self.hands:
            raise UsageError("nothing has been dealt, so there is nothing to take back")
        index = whole_number("the hand", hand, 1, len(self.hands)) - 1
        self.hands[index:] = [self.hands[index].at(step)]

    def __repr__(self) -> str:
        return f"<Match of {self.ruleset.label}: {len(self.hands)} hands, totals {self.totals}>"
