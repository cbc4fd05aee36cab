"""The questions that can be asked of a game, and the play that answers each."""

from collections.abc import Callable
from dataclasses import dataclass
from math import asin, erfc, exp, hypot, inf, log, sqrt
from typing import Literal, NamedTuple

from domino_history.analysis.figures import FEW_HANDS, Figure, Statistics, Z
from domino_history.analysis.runs import Run
from domino_history.analysis.studies.changes import Change
from domino_history.bots.heuristics import aim
from domino_history.engine.encoding import encode
from domino_history.engine.kernel.packing import side_of
from domino_history.errors import UsageError, looked_up
from domino_history.rules import Ruleset
from domino_history.text import say

#: The expert thinks briefly here, so that it can play thousands of hands in a second.
EFFORT = 1500
FEW_MATCHES = 20
BOOK_SEED = 1762
#: How often luck may be taken for a difference.
RISK = 0.05
PER = {"share": 100, "ratio": 10, "count": 1}
#: Variance-stabilising scales. On these a 95% interval is a fair guide to the far tail, even after a few hands.
_STABILISED: dict[str, Callable[[float], float]] = {
    "share": lambda share: asin(sqrt(share)),
    "ratio": log,
    "count": sqrt,
}


class Experiment(NamedTuple):
    """A bot plays the first side, and all the others play at random."""

    bot: str
    size: int
    whole_matches: bool = False
    most_turns: float = inf
    """A study gives a game no further round once it has had so many."""

    @property
    def name(self) -> str:
        """The same whatever its size."""
        return f"{self.bot}-{'matches' if self.whole_matches else 'hands'}"

    def round_after(self, done: int) -> int:
        """The next of the sizes that double up to its own, from the least that can give a fair interval."""
        size, least = self.size, max(done + 1, FEW_MATCHES if self.whole_matches else FEW_HANDS)
        while size // 2 >= least:
            size //= 2
        return size

    def start(self, ruleset: Ruleset, seed: int) -> Run:
        bots = ["random" if side_of(ruleset, seat) else self.bot for seat in range(ruleset.players)]
        # Hands won say nothing of skill, or of the lead, where a player gains nothing by winning one.
        is_idle = ruleset["out-score"].value.word == "nothing" or aim(encode(ruleset)) < 0
        return Run(ruleset, bots, seed, self.whole_matches, EFFORT, wins_by_score=is_idle)

    @property
    def metrics(self) -> list["Metric"]:
        """Those that it answers."""
        return [metric for metric in METRICS.values() if metric.experiment.name == self.name]

    def figures(self, run: Run) -> dict[str, Figure]:
        found = run.statistics()
        return {metric.name: metric.read(found, run.ruleset.sides) for metric in self.metrics}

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

    def plainly(self, *numbers: float) -> list[str]:
        """Shares as so many in 100, and ratios as so many for every 10: whole numbers, unless two counts are close."""
        fine = self.kind == "count" and max(numbers) - min(numbers) < 1
        return [say("analysis.figure.plain", number=number * PER[self.kind], fine=fine) for number in numbers]

    def written_change(self, number: float) -> str:
        """A share changes by percentage points."""
        number *= 100 if self.share else 1
        return say("analysis.figure.change", number=number, share=self.share).replace("-", "−")

    def trend(self, before: Figure, after: Figure, risk: float = RISK) -> int:
        """As `direction`, but 0 also for a change too small to show in the written figures."""
        if self.written(before.mean) == self.written(after.mean):
            return 0
        one, other = (Figure(*map(_STABILISED[self.kind], figure)) for figure in (before, after))
        return direction(one, other, risk)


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
#: As much as plain Python plays in seconds, which rules out the expert. 6,400 hands fix any share within 1.3 points.
QUICK_EXPERIMENTS = (
    Experiment("random", 6400),
    Experiment("random", 400, True, most_turns=60_000),
    Experiment("tactician", 3200, most_turns=60_000),
)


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


def direction(before: Figure, after: Figure, risk: float = RISK) -> int:
    """1 for a rise and -1 for a fall, or 0 if luck would give as large a difference at least so often."""
    change, low, high = difference(before, after)
    error = (change - low if change > 0 else high - change) / Z
    is_clear = erfc(abs(change) / error / sqrt(2)) < risk if error else change != 0
    return (1 if change > 0 else -1) if is_clear else 0
