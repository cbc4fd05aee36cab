"""A study that has figures almost at once, and refines them for as long as it is given time.

Each experiment is played in rounds, of which each doubles its size. Figures change only when every game has finished a
round, so they are always those that `simulate` gives for that size, however the work was sliced.

To look again and again, at several figures, is to give luck many chances. So `RISK` is shared out: equally among the
figures compared, and among the rounds in proportion to their sizes. That is alpha spending, by Bonferroni's inequality.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from time import monotonic
from typing import Any, NamedTuple

from domino_history.analysis.figures import Figure
from domino_history.analysis.runs import Run
from domino_history.analysis.studies.changes import Change, bears_on_play
from domino_history.analysis.studies.effects import Effect, Measured
from domino_history.analysis.studies.metrics import EXPERIMENTS, METRICS, RISK, Experiment
from domino_history.analysis.trials import TURNS
from domino_history.rules import VOCABULARY, Ruleset
from domino_history.text import say


class Result(NamedTuple):
    """Of one experiment on one game."""

    size: int
    figures: dict[str, Figure]


#: Finished results from one seed, by `key_of` the game and then by the experiment's name.
Results = dict[str, dict[str, Result]]


def key_of(ruleset: Ruleset) -> str:
    """The same for games with the same rules in play."""
    names = (name for name in VOCABULARY if name != "players" and bears_on_play(ruleset, name))
    return ";".join([str(ruleset.players), *(str(ruleset[name].value) for name in names)])


class Study:
    """The effect of going from one of each pair to the other. What is in `known` is not played again, and it grows."""

    def __init__(
        self,
        pairs: Iterable[tuple[Ruleset, Ruleset]],
        seed: int = 0,
        experiments: Sequence[Experiment] = EXPERIMENTS,
        known: Results | None = None,
    ) -> None:
        self.changes, self.seed, self.experiments = [Change(*pair) for pair in pairs], seed, experiments
        self._keys: dict[Ruleset, str] = {}
        for change in self.changes:
            key = self._keys.setdefault(change.before, key_of(change.before))
            self._keys.setdefault(change.after, key if change.is_nothing else key_of(change.after))
        games, known = {key: game for game, key in self._keys.items()}, {} if known is None else known
        self._series = [_Series(experiment, games, seed, known) for experiment in experiments]

    @property
    def is_done(self) -> bool:
        return not any(series.runs for series in self._series)

    @property
    def progress(self) -> float:
        """From 0 to 1. It grows whenever a figure changes."""
        return sum(series.share for series in self._series) / len(self._series)

    def play_for(self, seconds: float) -> None:
        """Play in plain Python, and stop after the hand in which the time runs out."""
        deadline = monotonic() + seconds
        while not self.is_done:
            self._timed(_Series.play_a_hand)
            if monotonic() >= deadline:
                break

    def play_round(self, play: Callable[[Run, int], object]) -> None:
        """Finish one round by faster means: `play` brings a run up to a size."""
        self._timed(lambda series: series.play_round(play))

    def _timed(self, work: Callable[["_Series"], None]) -> None:
        """The first experiment has all the time until it has figures, then the most. A slow one holds up none."""
        first, started = self._series[0], monotonic()
        unfinished = (each for each in self._series if each.runs)
        series = min(unfinished, key=lambda each: each.seconds) if first.share else first
        work(series)
        series.seconds += (monotonic() - started) / (len(self._series) if series is first else 1)

    def measured(self, ruleset: Ruleset) -> Measured:
        """The figures so far of one of the games."""
        key = self._keys[ruleset]
        results = {series.experiment: series.results[key] for series in self._series if key in series.results}
        figures = {name: figure for result in results.values() for name, figure in result.figures.items()}
        return Measured(ruleset, figures, [each._replace(size=result.size) for each, result in results.items()])

    def risks(self, names: Iterable[str] = METRICS) -> dict[str, float]:
        """For each of these metrics, how often luck may be taken for a difference at this look at one pair."""
        shares = {series.experiment.name: series.share / 2 for series in self._series}  # as 1 + 1/2 + 1/4... is 2
        asked = {name: shares[play] for name in names if (play := METRICS[name].experiment.name) in shares}
        return {name: RISK * share / len(asked) / max(1, len(self.changes)) for name, share in asked.items()}

    def effects(self, names: Iterable[str] = METRICS) -> list[Effect]:
        """What is known so far of these metrics."""
        risks = self.risks(names)
        return [Effect(self.measured(each.before), self.measured(each.after), risks) for each in self.changes]

    @property
    def method(self) -> str:
        played = self.measured(self.changes[0].before).experiments
        return say("analysis.study.method", seed=self.seed, experiments=played)

    def as_json(self) -> dict[str, Any]:
        """Each game comes once, with only the figures that are set beside another's."""
        effects = self.effects()
        shown: dict[Ruleset, dict[str, Figure]] = {}
        for effect in effects:
            for game in (effect.before, effect.after):
                shown.setdefault(game.ruleset, {}).update({name: game.figures[name] for name in effect.differences})
        return {
            "method": self.method,
            "finished": self.is_done,
            "metrics": {name: metric.meaning for name, metric in METRICS.items()},
            "rulesets": [Measured(*each).as_json() for each in shown.items()],
            "effects": [effect.as_json() for effect in effects],
        }


class _Series:
    """One experiment on all the games, round by round."""

    def __init__(self, experiment: Experiment, games: Mapping[str, Ruleset], seed: int, known: Results) -> None:
        self.experiment, self._known, name = experiment, known, experiment.name
        self.results = {key: known[key][name] for key in games if name in known.get(key, ())}
        self.runs = {key: experiment.start(game, seed) for key, game in games.items() if key not in self.results}
        self.seconds = 0.0
        self._size = 0
        self._hands = self._each_hand()

    @property
    def share(self) -> float:
        """How much of the experiment is done."""
        return self._size / self.experiment.size if self.runs else 1.0

    def play_a_hand(self) -> None:
        next(self._hands, None)

    def play_round(self, play: Callable[[Run, int], object]) -> None:
        size = self.experiment.round_after(self._size)
        for run in self.runs.values():
            play(run, size)
        self._end_round(size)
        self._hands = self._each_hand()

    def _each_hand(self) -> Iterator[None]:
        while self.runs:
            size = self.experiment.round_after(self._size)
            for run in self.runs.values():
                yield from run.play_by_hand(size)
            self._end_round(size)

    def _end_round(self, size: int) -> None:
        experiment, self._size = self.experiment, size
        self.results |= {key: Result(size, experiment.figures(run)) for key, run in self.runs.items()}
        for key, run in list(self.runs.items()):
            if size == experiment.size or run.tally.sums[TURNS] > experiment.most_turns:
                self._known.setdefault(key, {})[experiment.name] = self.results[key]
                del self.runs[key]
