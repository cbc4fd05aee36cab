"""What the differences between rulesets do to the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from domino_history.analysis.figures import Figure
from domino_history.analysis.studies.changes import Change, Changed, in_play, in_words, setting, supplied
from domino_history.analysis.studies.metrics import METRICS, Metric, Trial, difference
from domino_history.rules import Ruleset
from domino_history.text import listed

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
    def left_out(self) -> list[str]:
        """The metrics that do not mean the same at the two tables."""
        return [
            name for name, metric in METRICS.items() if not metric.is_alike(self.before.ruleset, self.after.ruleset)
        ]

    @property
    def seating(self) -> str:
        """What to say first, if the tables differ."""
        if not (seating := self.change.seating):
            return ""
        labels = listed([f"'{METRICS[name].label}'" for name in self.left_out])
        return f"This sets {seating}, which is part of every change below. Left out, as not comparable: {labels}."

    @property
    def differences(self) -> dict[str, Figure]:
        """After, less before."""
        nothing = self.change.is_nothing and self.before.figures == self.after.figures
        return {
            name: Figure(0.0, 0.0, 0.0) if nothing else difference(figure, self.after.figures[name])
            for name, figure in self.before.figures.items()
            if name not in self.left_out
        }

    def as_json(self) -> dict[str, Any]:
        one, other = self.before.ruleset, self.after.ruleset
        return {
            "from": one.label,
            "to": other.label,
            "seating": self.seating,
            "left_out": self.left_out,
            "rules": [
                {"rule": name, "from": setting(one, name), "to": setting(other, name)} for name, *_ in self.rules
            ],
            "differences": _plain(self.differences),
            "rests_on": {status: [rule.name for rule in rules] for status, rules in self.change.supplied.items()},
            "caveat": self.caveat,
        }


@dataclass(frozen=True)
class Study:
    effects: tuple[Effect, ...]
    seed: int

    @property
    def columns(self) -> list[Measured]:
        """Each game that was played, once, with only the figures that are set beside another's."""
        shown: dict[Ruleset, dict[str, Figure]] = {}
        for effect in self.effects:
            for game in (effect.before, effect.after):
                shown.setdefault(game.ruleset, {}).update({name: game.figures[name] for name in effect.differences})
        return [Measured(*each) for each in shown.items()]

    @property
    def method(self) -> str:
        trials = dict.fromkeys(metric.trial for metric in METRICS.values())
        return f"Each game was played from seed {self.seed}: {listed(list(trials))}. Intervals are 95%."

    def as_json(self) -> dict[str, Any]:
        return {
            "method": self.method,
            "metrics": {name: metric.meaning for name, metric in METRICS.items()},
            "rulesets": [
                {
                    "ruleset": each.ruleset.label,
                    "players": each.ruleset.players,
                    "sides": each.ruleset.sides,
                    "figures": _plain(each.figures),
                    "caveat": each.caveat,
                }
                for each in self.columns
            ],
            "effects": [effect.as_json() for effect in self.effects],
        }


def measure(
    pairs: Sequence[tuple[Ruleset, Ruleset]],
    seed: int = 0,
    jobs: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Study:
    """The effect of going from one of each pair to the other. `progress` is told how many games are done, of all."""
    rulesets = dict.fromkeys(ruleset for pair in pairs for ruleset in pair)
    played: dict[Ruleset, Measured] = {}
    for ruleset in rulesets:
        if progress:
            progress(len(played), len(rulesets))
        figures: dict[str, Figure] = {}
        for trial in dict.fromkeys(metric.trial for metric in METRICS.values()):
            figures |= run_trial(trial, ruleset, seed, jobs)
        played[ruleset] = Measured(ruleset, figures)
    if progress:
        progress(len(played), len(rulesets))
    return Study(tuple(Effect(played[before], played[after]) for before, after in pairs), seed)


def run_trial(trial: Trial, ruleset: Ruleset, seed: int = 0, jobs: int | None = None) -> dict[str, Figure]:
    """The figures of all the metrics that this trial answers."""
    statistics = trial.run(ruleset, seed, jobs)
    return {name: metric.read(statistics, ruleset.sides) for name, metric in METRICS.items() if metric.trial == trial}


def _plain(figures: dict[str, Figure]) -> dict[str, dict[str, float]]:
    return {name: figure._asdict() for name, figure in figures.items()}
