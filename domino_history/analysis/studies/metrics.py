"""The questions that can be asked of a game, and the play that answers each."""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp, hypot, sqrt
from typing import Literal, NamedTuple

from domino_history.analysis.figures import Figure, Statistics, Z
from domino_history.analysis.studies.changes import Change
from domino_history.errors import UsageError, looked_up
from domino_history.rules import Ruleset
from domino_history.text import say


class Experiment(NamedTuple):
    """A bot plays the first side, and all the others play at random."""

    bot: str
    size: int
    whole_matches: bool = False

    def __str__(self) -> str:
        bot = self.bot != "random" and self.bot
        return say("analysis.study.experiment", size=self.size, matches=self.whole_matches, bot=bot)


@dataclass(frozen=True)
class Metric:
    """One question about a game. Its label and meaning are in the catalogue, under its name."""

    name: str
    kind: Literal["share", "ratio", "count"]
    experiment: Experiment
    read: Callable[[Statistics, int], Figure]
    """From the experiment's statistics and the number of sides."""
    scale: tuple[Literal["players", "sides"], ...] = ()
    """The numbers that set its scale: even play wins half the matches between two sides, and a quarter among four."""

    def is_alike(self, one: Ruleset, other: Ruleset) -> bool:
        """Whether the figure means the same in both games, so that the two may be set side by side."""
        return all(getattr(one, number) == getattr(other, number) for number in self.scale)

    @property
    def label(self) -> str:
        return say(f"analysis.metric.{self.name}.label")

    @property
    def meaning(self) -> str:
        return say(f"analysis.metric.{self.name}.meaning")

    @property
    def share(self) -> bool:
        return self.kind == "share"

    def written(self, number: float, *, fine: bool = False) -> str:
        return say(f"analysis.figure.{self.kind}", number=number * 100 if self.share else number, fine=fine)

    def written_change(self, number: float) -> str:
        """A share changes by percentage points."""
        number *= 100 if self.share else 1
        return say("analysis.figure.change", number=number, share=self.share).replace("-", "−")

    def trend(self, before: Figure, after: Figure) -> int:
        """As `direction`, but 0 also for a change too small to show in the written figures."""
        return direction(before, after) if self.written(before.mean) != self.written(after.mean) else 0


def _win_ratio(wins: float, statistics: Statistics, sides: int) -> Figure:
    """How many times as often one side wins as each of its rivals: a scale that suits any number of sides.

    The interval is the usual one for a ratio of counts. Adding a half for each side keeps it finite when one is nought.
    """
    ours = wins * statistics.hands + 0.5
    theirs = (sum(seat.mean for seat in statistics.wins[:sides]) - wins) * statistics.hands + 0.5 * (sides - 1)
    ratio, reach = ours / theirs * (sides - 1), exp(Z * sqrt(1 / ours + 1 / theirs))
    return Figure(ratio, ratio / reach, ratio * reach)


def _first_sides_win_ratio(statistics: Statistics, sides: int) -> Figure:
    return _win_ratio(statistics.wins[0].mean, statistics, sides)


def _match_length(statistics: Statistics, sides: int) -> Figure:
    assert statistics.match_length
    return statistics.match_length


def _match_wins(statistics: Statistics, sides: int) -> Figure:
    assert statistics.match_wins
    return statistics.match_wins[0]


_RANDOM = Experiment("random", 60_000)
_METRICS = (
    Metric("blocked", "share", _RANDOM, lambda found, _: found.blocked),
    Metric("lead", "ratio", _RANDOM, lambda found, sides: _win_ratio(found.leader_wins.mean, found, sides)),
    Metric("choices", "share", _RANDOM, lambda found, _: found.real_choices),
    Metric("pieces", "count", _RANDOM, lambda found, _: found.tiles_played, ("players",)),
    Metric("match", "count", Experiment("random", 1000, True), _match_length, ("players",)),
    Metric("tactics", "ratio", Experiment("tactician", 18_000), _first_sides_win_ratio),
    Metric("skill", "ratio", Experiment("expert", 3000), _first_sides_win_ratio),
    Metric("tactics-match", "share", Experiment("tactician", 1000, True), _match_wins, ("players", "sides")),
)

METRICS = {metric.name: metric for metric in _METRICS}
EXPERIMENTS = list(dict.fromkeys(metric.experiment for metric in _METRICS))


def metric_named(name: str) -> Metric:
    return looked_up("measure", name, METRICS)


def check_alike(metric: Metric, one: Ruleset, other: Ruleset) -> None:
    if not metric.is_alike(one, other):
        raise UsageError(say("analysis.error.not-comparable", metric=metric.name, seating=Change(one, other).seating))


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
