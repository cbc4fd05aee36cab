"""A user's bots in a simulation. A `Hand` follows the simulator's moves, to give each of them its `View`."""

from domino_history.bots.interface import BotFunction, ask
from domino_history.engine import MOVES, Hand, Piece
from domino_history.engine.kernel.state import State
from domino_history.rules import Ruleset
from domino_history.text import say


class UserBots:
    _hand: Hand

    def __init__(self, ruleset: Ruleset, by_seat: dict[int, BotFunction], seed: int, matches: bool) -> None:
        self._ruleset, self._by_seat, self._seed, self._matches = ruleset, by_seat, seed, matches

    def start_hand(self, state: State, leader: int, trial: int) -> None:
        """Take the deal that the simulator has just made."""
        ruleset, size = self._ruleset, self._ruleset.hand_size
        pieces, dealt = list(map(Piece.from_code, state.pieces[: ruleset.set_size])), ruleset.players * size
        deal = [pieces[start : start + size] for start in range(0, dealt, size)]
        self._hand = Hand(ruleset, deal, pieces[dealt:], leader + 1, after=self._hand if state.hands else None)
        self._number = self._hand.number if self._matches else trial + 1
        self._run = say("analysis.bot-error.run", matches=self._matches, count=trial + 1, seed=self._seed)

    def play(self, code: int) -> int:
        """Make the move that the simulator proposes, or a user's bot's in its place. Returns the one that was made."""
        bot = self._by_seat.get(self._hand.turn)
        move = MOVES[code] if bot is None else ask(bot, self._hand.view(), self._number, self._run)
        self._hand.play(move)
        return move.code
