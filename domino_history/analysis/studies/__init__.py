"""What the differences between rulesets do to the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from domino_history.analysis.figures import Figure
from domino_history.analysis.studies.changes import Change, Changed, in_play, in_words, setting, supplied
from domino_history.analysis.studies.metrics import METRICS, Metric, Trial, difference
from domino_history.rules.ruleset import Ruleset
from domino_history.words import listed

__all__ = ["METRICS", "Effect", "Measured", "Metric", "Study", "measure", "run_trial"]


@dataclass(frozen=True)
class Measured:
    ruleset: Ruleset
    figures: dict[str, Figure]
    """By the name of the metric."""

    @property
    def caveat(self) -> str:
        rules = supplied(in_play(self.ruleset).values())
        return f"The figures rest on {in_words(rules)}." if rules else ""


@dataclass(frozen=True)
class Effect:
    """What all the differences between two rulesets do together."""

    before: Measured
    after: Measured

    @property
    def change(self) -> Change:
        return Change(self.before.ruleset, self.after.ruleset)

    @property
    def rules(self) -> list[Changed]:
        return self.change.rules

    @property
    def caveat(self) -> str:
        return self.change.caveat

    @property
    def differences(self) -> dict[str, Figure]:
        """After, less before."""
        return {name: difference(figure, self.after.figures[name]) for name, figure in self.before.figures.items()}

    def as_json(self) -> dict[str, Any]:
        one, other = self.before.ruleset, self.after.ruleset
        return {
            "from": one.label,
            "to": other.label,
            "rules": [
                {"rule": name, "from": setting(one, name), "to": setting(other, name)} for name, *_ in self.rules
            ],
            "differences": _plain(self.differences),
            "rests_on": {status: [rule.name for rule in rules] for status, rules in self.change.supplied.items()},
            "caveat": self.caveat,
        }


@dataclass(frozen=True)
class Study:
    columns: tuple[Measured, ...]
    seed: int

    @property
    def effects(self) -> list[Effect]:
        """From each ruleset to the next."""
        return [Effect(*pair) for pair in pairwise(self.columns)]

    @property
    def method(self) -> str:
        trials = dict.fromkeys(metric.trial for metric in METRICS.values())
        return f"Each game was played from seed {self.seed}: {listed(list(trials))}. Intervals are 95%."

    def as_json(self) -> dict[str, Any]:
        return {
            "method": self.method,
            "metrics": {name: metric.meaning for name, metric in METRICS.items()},
            "rulesets": [
                {"ruleset": each.ruleset.label, "figures": _plain(each.figures), "caveat": each.caveat}
                for each in self.columns
            ],
            "effects": [effect.as_json() for effect in self.effects],
        }


def measure(
    rulesets: Sequence[Ruleset],
    seed: int = 0,
    jobs: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Study:
    """Play each ruleset, for every metric. `progress` is called with how many are done and how many there are."""
    columns: list[Measured] = []
    for ruleset in rulesets:
        if progress:
            progress(len(columns), len(rulesets))
        figures: dict[str, Figure] = {}
        for trial in dict.fromkeys(metric.trial for metric in METRICS.values()):
            figures |= run_trial(trial, ruleset, seed, jobs)
        columns.append(Measured(ruleset, figures))
    if progress:
        progress(len(columns), len(rulesets))
    return Study(tuple(columns), seed)


def run_trial(trial: Trial, ruleset: Ruleset, seed: int = 0, jobs: int | None = None) -> dict[str, Figure]:
    """The figures of all the metrics that this trial answers."""
    statistics = trial.run(ruleset, seed, jobs)
    return {name: metric.read(statistics, ruleset.sides) for name, metric in METRICS.items() if metric.trial == trial}


def _plain(figures: dict[str, Figure]) -> dict[str, dict[str, float]]:
    return {name: figure._asdict() for name, figure in figures.items()}
