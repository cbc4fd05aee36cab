"""What a simulation found: means with their 95% intervals."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from math import sqrt
from typing import Any, NamedTuple

from domino_history.analysis import trials
from domino_history.analysis.trials import BY_SIDE, Tally, base
from domino_history.rules.ruleset import Ruleset

Z = 1.959964


class Figure(NamedTuple):
    """A mean and its 95% interval. A single trial shows no spread, so then only a share has a true interval."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Statistics:
    """Shares of the hands, or means a hand. A tuple has a figure for each seat; partners each show their side's."""

    ruleset: str
    bots: tuple[str, ...]
    seed: int
    hands: int
    blocked: Figure
    leader_wins: Figure
    ties: Figure
    """The lightest sides were level, whether that left no winner or several."""
    tiles_played: Figure
    passes: Figure
    draws: Figure
    turns: Figure
    """Plays and passes. Drawing is part of a turn."""
    choices: Figure
    """Legal moves a turn; a forced pass counts as one."""
    real_choices: Figure
    """The share of turns with two or more."""
    pool: Figure
    """What lies in it after a hand."""
    wins: tuple[Figure, ...]
    scores: tuple[Figure, ...]
    margins: tuple[Figure, ...]
    """The side's score, less the mean of the other sides'."""
    matches: int | None = None
    match_length: Figure | None = None
    """In hands."""
    unfinished: Figure | None = None
    """The share of matches that were stopped at the limit on hands."""
    match_wins: tuple[Figure, ...] | None = None

    def as_json(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: _plain(value) for name, value in values.items() if value is not None}


def _plain(value: object) -> object:
    if isinstance(value, Figure):
        return value._asdict()
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def summarise(ruleset: Ruleset, bots: Sequence[str], seed: int, tally: Tally, size: int, matches: bool) -> Statistics:
    """The figures of `size` trials. The hands of a match are not independent, so intervals rest on whole trials."""

    def sums(count: int, per_trial: bool = False) -> _Sums:
        x, xx, per = tally.sums[count], tally.squares[count], base(count)
        if per_trial:
            return _Sums(size, x, xx, size, size, x)
        return _Sums(size, x, xx, tally.sums[per], tally.squares[per], tally.products[count])

    def by_seat(count: int) -> list[int]:
        return [count + seat % ruleset.sides * BY_SIDE for seat in range(ruleset.players)]

    return Statistics(
        ruleset=ruleset.label,
        bots=tuple(bots),
        seed=seed,
        hands=tally.sums[trials.HANDS],
        blocked=sums(trials.BLOCKS).share(),
        leader_wins=sums(trials.LEADER_WINS).share(),
        ties=sums(trials.TIES).share(),
        tiles_played=sums(trials.PLAYED).mean(),
        passes=sums(trials.PASSES).mean(),
        draws=sums(trials.DRAWS).mean(),
        turns=sums(trials.TURNS).mean(),
        choices=sums(trials.CHOICES).mean(),
        real_choices=sums(trials.REAL_CHOICES).share(),
        pool=sums(trials.POOL).mean(),
        wins=tuple(sums(count).share() for count in by_seat(trials.WINS)),
        scores=tuple(sums(count).mean(signed=True) for count in by_seat(trials.SCORES)),
        margins=tuple(sums(count).mean(signed=True, over=ruleset.sides - 1) for count in by_seat(trials.MARGINS)),
        matches=size if matches else None,
        match_length=sums(trials.HANDS, True).mean() if matches else None,
        unfinished=sums(trials.UNFINISHED, True).share() if matches else None,
        match_wins=tuple(sums(count, True).share() for count in by_seat(trials.MATCH_WINS)) if matches else None,
    )


class _Sums(NamedTuple):
    """Over `size` trials, for a figure that is so many `x` for each `y`."""

    size: int
    x: int
    xx: int
    y: int
    yy: int
    xy: int

    def variance(self) -> float:
        """Of the ratio, by the delta method. The sum of squares is in whole numbers, and so exact."""
        size, x, xx, y, yy, xy = self
        return (xx * y * y - 2 * xy * x * y + yy * x * x) * size / (y**4 * (size - 1)) if size > 1 and y else 0.0

    def mean(self, signed: bool = False, over: int = 1) -> Figure:
        mean, reach = self.x / max(self.y, 1), student(self.size - 1) * sqrt(self.variance())
        return Figure(mean / over, (mean - reach if signed else max(0.0, mean - reach)) / over, (mean + reach) / over)

    def share(self) -> Figure:
        """Wilson's interval, which holds near 0 and 1, for as many independent tries as would vary this much."""
        share, variance = self.x / max(self.y, 1), self.variance()
        tries, z = float(self.size), Z
        if variance and self.y != self.size:  # several tries to a trial, so their spread is only estimated
            tries, z = share * (1 - share) / variance, student(self.size - 1)
        middle = share * tries + z * z / 2
        reach = z * sqrt(share * (1 - share) * tries + z * z / 4)
        low, high = (middle - reach) / (tries + z * z), (middle + reach) / (tries + z * z)
        return Figure(share, low if share else 0.0, high if share < 1 else 1.0)


def student(freedom: int) -> float:
    """Student's t for a 95% interval, to within a hundredth, by Fisher's series."""
    if freedom < 4:
        return (0.0, 12.706, 4.303, 3.182)[freedom]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
