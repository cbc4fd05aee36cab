"""Moves for a program that asks for many: the expert is compiled when that would save time, and chooses the same."""

from time import monotonic

from domino_history.bots import interface as bots
from domino_history.bots.policy import EXPERT, decide
from domino_history.engine import MOVES, Hand, Move, View
from domino_history.jit.compiler import compiled, mirror


class Adviser:
    def __init__(self) -> None:
        self.thought = 0.0
        """Seconds that the expert has spent in plain Python."""

    def choose(self, bot: str, view: View, seed: int) -> Move:
        found = len(view.legal_moves)
        if bots.bot_number(bot) != EXPERT or found < 2:
            return bots.choose(bot, view, seed)
        if self.thought >= compiled(decide).wait:
            rules, mind = bots.ready_to_choose(view, seed)
            mind.effort = bots.EFFORT
            return MOVES[int(compiled(decide)(mirror(rules), mirror(mind), EXPERT, found))]
        started = monotonic()
        move = bots.choose(bot, view, seed)
        self.thought += monotonic() - started
        return move


ADVISER = Adviser()


def suggest(hand: Hand, bot: str = "expert", seed: int = 0) -> Move:
    return ADVISER.choose(bot, hand.view(), seed)
