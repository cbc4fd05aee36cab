"""The questions that can be asked of a game, and the play that answers each."""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp, hypot, sqrt
from typing import Literal, NamedTuple

from domino_history.analysis.figures import Figure, Statistics, Z
from domino_history.analysis.simulation import simulate
from domino_history.analysis.studies.changes import Change
from domino_history.errors import UsageError, looked_up
from domino_history.rules import Ruleset

#: The expert thinks briefly here, so that it can play thousands of hands in a second.
EFFORT = 1500


class Trial(NamedTuple):
    """A bot plays the first side, and all the others play at random."""

    bot: str
    size: int
    whole_matches: bool = False

    def run(self, ruleset: Ruleset, seed: int, jobs: int | None = None) -> Statistics:
        bots = ["random" if seat % ruleset.sides else self.bot for seat in range(ruleset.players)]
        hands, matches = (None, self.size) if self.whole_matches else (self.size, None)
        return simulate(ruleset, hands, matches, seed, bots, jobs, effort=EFFORT)

    def __str__(self) -> str:
        who = "at random" if self.bot == "random" else f"with the {self.bot}"
        return f"{self.size:,} {'matches' if self.whole_matches else 'hands'} {who}"


@dataclass(frozen=True)
class Metric:
    name: str
    label: str
    meaning: str
    unit: Literal["%", "×", ""]
    trial: Trial
    read: Callable[[Statistics, int], Figure]
    """From a trial's statistics and the number of sides."""
    scale: tuple[Literal["players", "sides"], ...] = ()
    """The numbers that set its scale: even play wins half the matches between two sides, and a quarter among four."""

    def is_alike(self, one: Ruleset, other: Ruleset) -> bool:
        """Whether the figure means the same in both games, so that the two may be set side by side."""
        return all(getattr(one, number) == getattr(other, number) for number in self.scale)

    @property
    def share(self) -> bool:
        return self.unit == "%"

    def written(self, number: float, *, fine: bool = False) -> str:
        return f"{number * 100:z.{fine:d}f}%" if self.share else f"{number:z.{fine + 1}f}{self.unit}"

    def written_change(self, number: float) -> str:
        """A share changes by percentage points."""
        return (f"{number * 100:+z.1f}" if self.share else f"{number:+z.2f}").replace("-", "−")

    def moves(self, before: Figure, after: Figure) -> int:
        """As `direction`, but 0 also for a change too small to show in the written figures."""
        return direction(before, after) if self.written(before.mean) != self.written(after.mean) else 0


def _edge(wins: float, statistics: Statistics, sides: int) -> Figure:
    """How many times as often one side wins as each of its rivals: a scale that suits any number of sides.

    The interval is the usual one for a ratio of counts. Adding a half for each side keeps it finite when one is nought.
    """
    ours = wins * statistics.hands + 0.5
    theirs = (sum(seat.mean for seat in statistics.wins[:sides]) - wins) * statistics.hands + 0.5 * (sides - 1)
    ratio, reach = ours / theirs * (sides - 1), exp(Z * sqrt(1 / ours + 1 / theirs))
    return Figure(ratio, ratio / reach, ratio * reach)


def _first_sides_edge(statistics: Statistics, sides: int) -> Figure:
    return _edge(statistics.wins[0].mean, statistics, sides)


def _match_length(statistics: Statistics, sides: int) -> Figure:
    assert statistics.match_length
    return statistics.match_length


def _match_wins(statistics: Statistics, sides: int) -> Figure:
    assert statistics.match_wins
    return statistics.match_wins[0]


_RANDOM = Trial("random", 60_000)
_METRICS = (
    Metric("blocked", "Blocks", "the share of hands that end in a block", "%", _RANDOM, lambda s, _: s.blocked),
    Metric("lead", "The lead", "how many times as often the leader's side wins a hand as each rival", "×", _RANDOM,
           lambda s, sides: _edge(s.leader_wins.mean, s, sides)),
    Metric("choices", "Choice", "the share of turns with more than one move to choose from", "%", _RANDOM,
           lambda s, _: s.real_choices),
    Metric("pieces", "Pieces laid", "how many pieces the players lay in a hand", "", _RANDOM,
           lambda s, _: s.tiles_played, ("players",)),
    Metric("match", "Hands a match", "how many hands a match lasts", "", Trial("random", 1000, True), _match_length,
           ("players",)),
    Metric("tactics", "Rules of thumb", "how many times as often the tactician's side wins a hand as each random rival",
           "×", Trial("tactician", 18_000), _first_sides_edge),
    Metric("skill", "Skill", "how many times as often the expert's side wins a hand as each random rival", "×",
           Trial("expert", 3000), _first_sides_edge),
    Metric("tactics-match", "Matches won", "the share of matches that the tactician's side wins against random play",
           "%", Trial("tactician", 1000, True), _match_wins, ("players", "sides")),
)  # fmt: skip

METRICS = {metric.name: metric for metric in _METRICS}


def metric_named(name: str) -> Metric:
    return looked_up("measure", name, METRICS)


def check_alike(metric: Metric, one: Ruleset, other: Ruleset) -> None:
    if not metric.is_alike(one, other):
        raise UsageError(f"'{metric.name}' cannot be compared across {Change(one, other).seating}")


def difference(before: Figure, after: Figure) -> Figure:
    """With Newcombe's interval. It takes the two to be independent, which errs on the wide side for the same deals."""
    change = after.mean - before.mean
    return Figure(
        change,
        change - hypot(after.mean - after.low, before.high - before.mean),
        change + hypot(after.high - after.mean, before.mean - before.low),
    )


def direction(before: Figure, after: Figure) -> int:
    """1 for a rise and -1 for a fall, or 0 if chance could account for it."""
    _, low, high = difference(before, after)
    return (low > 0) - (high < 0)
