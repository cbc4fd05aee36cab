"""A match with people and bots in its seats, for the terminal and the browser alike."""

import random
from collections.abc import Iterable

from domino_history.bots.interface import BOTS, choose
from domino_history.engine import PASS, Hand, Match, Move, whole_set
from domino_history.records.record import Seating
from domino_history.text import You, say

USUAL_LEVEL, ADVISER = "heavy", "expert"
THINKING = 0.05
"""Seconds for a bot's move or a hint: the table answers nothing else meanwhile."""


class Session:
    def __init__(
        self, match: Match, people: Iterable[int] = (1,), level: str = USUAL_LEVEL, thinking: float | None = THINKING
    ) -> None:
        """With no limit on `thinking`, the match's seed decides all that the bots do."""
        self.match = match
        self.thinking = thinking
        if not match.hands:
            match.deal()
        self._shuffle_an_unknown_stock()
        self.people = tuple(seat for seat in self.hand.seats if seat in people) or (self.hand.turn,)
        self.level = level if level in BOTS else USUAL_LEVEL
        self._decline_silently()

    @property
    def hand(self) -> Hand:
        return self.match.hands[-1]

    @property
    def position(self) -> tuple[int, tuple[Move, ...]]:
        """How far the match has got."""
        return self.hand.number, tuple(self.hand.moves)

    @property
    def seating(self) -> Seating:
        return Seating(self.people, self.level, self.match.seed)

    @property
    def names(self) -> list[str]:
        """One for each seat."""
        names = [f"Player {seat}" for seat in self.hand.seats]
        if len(self.people) == 1:
            you = self.people[0] - 1
            if self.match.ruleset.sides == 2 and len(names) == 4:
                names[(you + 2) % 4] = "Partner"
            names[you] = You(say("common.you"))
        return names

    @property
    def awaits_a_bot(self) -> bool:
        return not self.hand.over and self.hand.turn not in self.people

    def play(self, move: Move) -> None:
        self.hand.play(move)
        self._decline_silently()

    def choice_of(self, bot: str) -> Move:
        """What a bot would do in the seat whose turn it is, seeing only what that seat sees."""
        hand = self.hand
        if len(hand.legal_moves) == 1:
            return hand.legal_moves[0]
        return choose(bot, hand.view(), self.match.seed + 1000 * hand.number + len(hand.moves), self.thinking)

    @property
    def last_step(self) -> int | None:
        """How many moves of this hand came before a person's latest, if they have made one."""
        mine = [
            e.step - 1 for e in self.hand.events if e.kind in ("played", "drew", "passed") and e.seat in self.people
        ]
        return mine[-1] if mine else None

    @property
    def last_choice(self) -> tuple[int, int | None]:
        """How far the people have got: a bot's move does not change it."""
        return self.hand.number, self.last_step

    def undo(self) -> None:
        if (step := self.last_step) is not None:
            self.match.rewind(self.hand.number, step)

    def _decline_silently(self) -> None:
        """Nobody should have to say that they cannot add to their own double."""
        if self.hand.state.extra and self.hand.forced_move == PASS:
            self.hand.play(PASS)

    def _shuffle_an_unknown_stock(self) -> None:
        """A record may leave out a stock that it never drew from; play that goes on may need one."""
        hand = self.hand
        if hand.stock_is_known:
            return
        stock = sorted(set(whole_set(hand.ruleset)).difference(*hand.deal))
        random.Random(self.match.seed).shuffle(stock)
        self.match.hands.pop()
        again = self.match.deal(hand.deal, stock, hand.leader)
        again.notes = hand.notes
        for move in hand.moves:
            again.play(move)
