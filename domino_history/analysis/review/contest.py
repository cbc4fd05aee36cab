"""Finding the best move on one set of sampled deals, and measuring it against another move on a second set.

The best of many noisy means is too high, so the deals that chose a move never say how good it is. The work is done in
batches of deals. Each is independent of the rest, gives one term of the interval, and is a place to pause.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil, erfc, fsum, sqrt
from typing import Any, NamedTuple

from domino_history.analysis.figures import Figure, student
from domino_history.analysis.review.playouts import MARGIN, MEASURES, Tally, play_samples
from domino_history.bots.heuristics import score_moves
from domino_history.bots.rollouts import BREADTH, is_long
from domino_history.bots.sampling import list_hidden
from domino_history.bots.state import BotState
from domino_history.engine.kernel.state import RuleCodes

CHOOSING = 0.4  # of the effort; the rest is for measuring
BATCHES = 40  # in the measuring, and about as many in the choosing
LEAST_COUNTED = 200  # deals, for the chances of who holds what
LONG_BREADTH = 6  # the most moves compared, where hands are long
UNSEEN_OUTCOMES = 3  # what never came up in n deals may yet come up this often in n, by the rule of three
SLIGHT = 0.1  # of the usual difference between two moves' outcomes in one deal
CLEAR = 3  # standard errors, for a difference that is given as a reason


class Duel(NamedTuple):
    """Two moves, played out on the same deals. Points are the side's lead over the mean of the other sides."""

    tally: Tally
    batches: list[float]
    """In each, how many points better the first move did."""
    rivals: int
    """How many other sides there are."""

    def means(self, measure: int) -> tuple[float, float]:
        """For the first move and for the second."""
        divisor = self.tally.samples * (self.rivals if measure == MARGIN else 1)
        return self.tally.sums[measure] / divisor, self.tally.sums[MEASURES + measure] / divisor

    def reversed(self) -> "Duel":
        sums = self.tally.sums
        tally = replace(self.tally, moves=self.tally.moves[1::-1], sums=sums[MEASURES:] + sums[:MEASURES])
        return Duel(tally, [-gain for gain in self.batches], self.rivals)

    @property
    def error(self) -> float:
        """The standard error of the gain. It is never less than outcomes too rare to have come up would make it."""
        mean = fsum(self.batches) / BATCHES
        squares = fsum((gain - mean) ** 2 for gain in self.batches)
        unseen = UNSEEN_OUTCOMES * (self.tally.highest - self.tally.lowest) / self.rivals / self.tally.samples
        return max(sqrt(squares / (BATCHES - 1) / BATCHES), unseen / student(BATCHES - 1))

    @property
    def gain(self) -> Figure:
        mean, half = fsum(self.batches) / BATCHES, student(BATCHES - 1) * self.error
        return Figure(mean, mean - half, mean + half)

    @property
    def chance(self) -> float:
        """How often two equal moves would differ this much: Student's test, by its usual normal approximation."""
        t, freedom = abs(self.gain.mean) / self.error if self.error else 0.0, BATCHES - 1
        return erfc(t * (1 - 1 / (4 * freedom)) / sqrt(2 + t * t / freedom))

    @property
    def is_slight(self) -> bool:
        """The gain is so small beside the luck of the deal that it may be due to the way in which the rollouts play."""
        return self.gain.mean < SLIGHT * sqrt(self.tally.squares[MARGIN] / self.tally.samples) / self.rivals

    def trend(self, measure: int) -> int:
        """1 if a measure is clearly higher after the first move, -1 if it is clearly lower, and otherwise 0."""
        difference = self.tally.sums[measure] - self.tally.sums[MEASURES + measure]
        return (1 if difference > 0 else -1) * (difference**2 > CLEAR**2 * self.tally.squares[measure])

    def explained_by(self, measure: int) -> float:
        """How much of the gain goes with the difference in a measure, by least squares through the origin."""
        one, other = self.means(measure)
        squares = self.tally.squares[measure]
        return self.tally.products[measure] / squares * (one - other) / self.rivals if squares else 0.0


class Contest:
    """Among the moves of one position. Its generators yield the share of the effort that has been spent."""

    def __init__(self, rules: RuleCodes, bot: BotState, effort: int, use_compiler: bool) -> None:
        list_hidden(rules, bot)
        self.rules, self.bot, self.effort = rules, bot, effort
        self._adapt: Callable[[Any], Any] = lambda value: value
        self._play: Callable[[Any, int], int] = partial(play_samples, rules, bot)
        if use_compiler:  # a browser is spared these imports
            from domino_history.jit.compiler import compiled
            from domino_history.jit.native import to_native

            position, self._adapt = (to_native(rules), to_native(bot)), to_native
            self._play = partial(compiled(play_samples).prepare(*position, to_native(Tally()), 0), *position)
        self._work = self._playouts = 0

    def choose(self, move_count: int) -> Generator[float, None, tuple[list[int], Tally]]:
        """By successive halving: the two best moves, the better first, and a tally of what the seats held."""
        rules, bot, tally = self.rules, self.bot, self._adapt(Tally())
        score_moves(rules, bot, move_count)
        liked = sorted(range(move_count), key=lambda index: -bot.scores[index])
        margins = {bot.moves[index]: 0 for index in liked[: LONG_BREADTH if is_long(rules) else BREADTH]}
        rounds = (len(margins) - 1).bit_length()
        for done in range(1, rounds + 1):
            moves = list(margins)
            tally.move_count, tally.moves[: len(moves)], tally.margins[: len(moves)] = (
                len(moves),
                moves,
                [0] * len(moves),
            )
            count = 1
            while True:
                self._batch(tally, count)
                yield self._work / self.effort
                if self._work >= self.effort * CHOOSING * done / rounds:
                    break
                count = self._batch_size(CHOOSING, len(moves))
            for index, move in enumerate(moves):
                margins[move] += int(tally.margins[index])
            ranked = sorted(moves, key=lambda move: -margins[move])
            margins = {move: margins[move] for move in ranked[: ceil(len(moves) / 2)]}
        tally.move_count = 0
        while tally.samples < LEAST_COUNTED:
            self._play(tally, LEAST_COUNTED // 10)
            yield CHOOSING
        return ranked, _plain(tally)

    def measure(self, moves: Sequence[int]) -> Generator[float, None, Duel]:
        """Two moves, on new deals. `choose` comes first."""
        tally, rivals = self._adapt(Tally(move_count=2, is_duel=1)), self.rules.sides - 1
        tally.moves[:2] = moves
        count, batches, before = self._batch_size(1 - CHOOSING, 2), [], 0
        for done in range(1, BATCHES + 1):
            self._batch(tally, count)
            gain = int(tally.margins[0] - tally.margins[1])
            batches.append((gain - before) / count / rivals)
            before = gain
            yield CHOOSING + (1 - CHOOSING) * done / BATCHES
        return Duel(_plain(tally), batches, rivals)

    def _batch(self, tally: Any, count: int) -> None:
        self._work += int(self._play(tally, count))
        self._playouts += count * int(tally.move_count)

    def _batch_size(self, share: float, move_count: int) -> int:
        return max(1, int(self.effort * share * self._playouts / (BATCHES * move_count * self._work)))


def _plain(tally: Any) -> Tally:
    if isinstance(tally, Tally):
        return tally
    return Tally(*(tally[name].tolist() for name in Tally.__slots__))
