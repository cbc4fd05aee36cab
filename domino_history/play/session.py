"""A match with people and bots in its seats. It owns undo, hints, forced moves and dealing, for every interface."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from domino_history.bots.interface import BOTS, Bot, choose
from domino_history.engine import PASS, Hand, Match, Move, Piece
from domino_history.engine.dealing import undealt
from domino_history.engine.events import MOVE_KINDS
from domino_history.errors import UnseenPieces
from domino_history.records.record import Seating
from domino_history.text import You, say

DEFAULT_LEVEL, HINT_BOT = "heavy", "expert"
BUDGET = 0.05
"""Seconds for a bot's move or a hint: the browser answers nothing else meanwhile."""


class Session:
    tried_from = 0
    """Where a reviewed hand is being tried again, the number of the first new move. Such a session is never saved."""

    def __init__(
        self, match: Match, people: Iterable[int] = (1,), bot: Bot = DEFAULT_LEVEL, budget: float | None = BUDGET
    ) -> None:
        """`bot` plays the seats that are not in `people`. With no `budget`, the match's seed decides its moves."""
        if match.is_partial:
            raise UnseenPieces(say("errors.partial.unseen"))
        self.match = match
        self.budget = budget
        if not match.hands:
            match.deal()
        self._shuffle_an_unknown_stock()
        self.people = tuple(seat for seat in self.hand.seats if seat in people) or (self.hand.turn,)
        self.bot = bot if callable(bot) or bot in BOTS else DEFAULT_LEVEL
        self.level = self.bot if isinstance(self.bot, str) else ""
        """The bot's name, as a record keeps it."""
        self._decline_silently()

    @property
    def hand(self) -> Hand:
        return self.match.hands[-1]

    @property
    def seating(self) -> Seating:
        return Seating(self.people, self.level, self.match.seed)

    @property
    def names(self) -> list[str]:
        """One for each seat: as its record has them, if it does."""
        if self.hand.players:
            return list(self.hand.players)
        names = [say("play.player", seat=seat) for seat in self.hand.seats]
        if len(self.people) == 1:
            you = self.people[0] - 1
            if self.match.ruleset.sides == 2 and len(names) == 4:
                names[(you + 2) % 4] = say("play.partner")
            names[you] = You(say("common.you"))
        return names

    @property
    def totals(self) -> Sequence[int | None]:
        return self.hand.totals

    @property
    def awaits_a_bot(self) -> bool:
        return not self.hand.over and self.hand.turn not in self.people

    def play(self, move: Move) -> None:
        self.hand.play(move)
        self._decline_silently()

    def advance(self, forced: bool = False) -> bool:
        """Make a bot's move or, with `forced`, a person's forced pass or draw. Returns whether there was one."""
        if due := self.awaits_a_bot or bool(forced and self.hand.forced_move and not self.other_leaders):
            self.play(self._choice_of(self.bot))
        return due

    def hint(self) -> Move:
        return self._choice_of(HINT_BOT)

    def next_hand(self) -> None:
        if self.hand.over and not self.match.over:
            self.match.deal()
            self._give_a_person_the_lead()

    @property
    def other_leaders(self) -> tuple[int, ...]:
        """The seats to which a person may hand the lead, where the last hand's winners choose who has it."""
        hand = self.hand
        may_choose = not (hand.moves or hand.over) and hand.leader in self.people
        return tuple(seat for seat in hand.leaders_to_choose if may_choose and seat != hand.leader)

    def hand_over_the_lead(self, seat: int) -> None:
        if seat in self.other_leaders:
            self._deal_again(self.hand.stock, seat)

    @property
    def can_undo(self) -> bool:
        return any(True for hand in self.match.hands for _ in self._choices(hand))

    def undo(self) -> bool:
        """Take back the people's last choice, in whichever hand, and all after it. Returns whether there was one."""
        for hand in reversed(self.match.hands):
            if choices := list(self._choices(hand)):
                self.match.rewind(hand.number, max(0, choices[-1] - 1))
                self._shuffle_an_unknown_stock()
                self._give_a_person_the_lead()
                return True
        return False

    def _choices(self, hand: Hand) -> Iterator[int]:
        """The numbers of the people's moves, less forced passes and draws; 0 for handing a bot the lead."""
        if self._person_who_might_have_led(hand):
            yield 0
        moves = (event for event in hand.events if event.kind in MOVE_KINDS and event.seat in self.people)
        for step in (move.step for move in moves):
            if hand.moves[step - 1].piece or not hand.at(step - 1).forced_move:
                yield step

    def _person_who_might_have_led(self, hand: Hand) -> int:
        """Their seat, if a bot leads in their place; otherwise 0."""
        people = (seat for seat in hand.leaders_to_choose if seat in self.people and hand.leader not in self.people)
        return next(people, 0)

    def _give_a_person_the_lead(self) -> None:
        """The choice is then theirs, to lead or to hand it over. Bots leave it with the first of the winners."""
        if not self.hand.moves and (seat := self._person_who_might_have_led(self.hand)):
            self._deal_again(self.hand.stock, seat)

    def _choice_of(self, bot: Bot) -> Move:
        """What a bot would do in the seat whose turn it is, seeing only what that seat sees."""
        hand = self.hand
        if len(hand.legal_moves) == 1:
            return hand.legal_moves[0]
        return choose(bot, hand.view(), self.match.seed + 1000 * hand.number + len(hand.moves), self.budget)

    def _decline_silently(self) -> None:
        """Nobody should have to say that they cannot add to their own double."""
        if self.hand.is_extra_turn and self.hand.forced_move == PASS:
            self.hand.play(PASS)

    def _shuffle_an_unknown_stock(self) -> None:
        """A record may leave out a stock that it never drew from; play that goes on may need one."""
        hand = self.hand
        if hand.stock_is_known:
            return
        stock = undealt(hand.ruleset, chain(*hand.deal))
        random.Random(self.match.seed).shuffle(stock)
        self._deal_again(stock, hand.leader)

    def _deal_again(self, stock: Sequence[Piece] | None, leader: int) -> None:
        """The same pieces and moves, with another stock or leader."""
        hand = self.match.hands.pop()
        again = self.match.deal(hand.deal, stock, leader)
        again.notes = hand.notes
        for move in hand.moves:
            again.play(move)
        again.left, again.written_scores = hand.left, hand.written_scores
