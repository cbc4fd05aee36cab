"""A ruleset's figures, and the effect of going from one ruleset to another."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from domino_history.analysis.figures import Figure
from domino_history.analysis.studies.changes import Change, in_play, rests_on, setting, supplied
from domino_history.analysis.studies.metrics import METRICS, Experiment, difference
from domino_history.rules import Ruleset
from domino_history.text import say


@dataclass(frozen=True)
class Measured:
    """A ruleset and its figures."""

    ruleset: Ruleset
    figures: dict[str, Figure]
    """By the name of the metric."""
    experiments: Sequence[Experiment] = ()
    """The play behind them, at the size that it has reached."""

    def as_json(self) -> dict[str, Any]:
        return {
            "ruleset": self.ruleset.label,
            "players": self.ruleset.players,
            "sides": self.ruleset.sides,
            "figures": {name: figure._asdict() for name, figure in self.figures.items()},
            "caveat": rests_on("figures", supplied(in_play(self.ruleset).values())),
        }


@dataclass(frozen=True)
class Effect:
    """What all the differences between two rulesets do together."""

    before: Measured
    after: Measured
    risks: dict[str, float]
    """For each metric that is asked about, how often luck may be taken for a difference."""

    @cached_property
    def change(self) -> Change:
        return Change(self.before.ruleset, self.after.ruleset)

    @property
    def left_out(self) -> list[str]:
        """The metrics that do not mean the same in the two games."""
        one, other = self.before.ruleset, self.after.ruleset
        return [name for name in self.risks if not METRICS[name].is_alike(one, other)]

    @property
    def seating(self) -> str:
        """What to say first, if the games differ in players or sides."""
        if not self.left_out:
            return ""
        labels = [say("analysis.study.label", label=METRICS[name].label) for name in self.left_out]
        return say("analysis.study.left-out", seating=self.change.seating, labels=labels)

    @cached_property
    def differences(self) -> dict[str, Figure]:
        """After, less before, for the metrics that both games have so far."""
        before, after, left_out = self.before.figures, self.after.figures, self.left_out
        nothing = before == after and self.change.is_nothing
        return {
            name: Figure(0.0, 0.0, 0.0) if nothing else difference(before[name], after[name])
            for name in self.risks
            if name in before and name in after and name not in left_out
        }

    @cached_property
    def trends(self) -> dict[str, int]:
        """1 for a rise, -1 for a fall, and 0 where luck could explain the difference."""
        before, after = self.before.figures, self.after.figures
        return {name: METRICS[name].trend(before[name], after[name], self.risks[name]) for name in self.differences}

    @property
    def largest(self) -> str | None:
        """The metric that moved most, of those that clearly did."""
        return max((name for name, trend in self.trends.items() if trend), key=self.size, default=None)

    def size(self, name: str) -> float:
        """How far a metric surely moved, on one scale: a share by 25 points is as much as a count that halves."""
        _, low, high = self.differences[name]
        larger = max(game.figures[name].mean for game in (self.before, self.after))
        return min(abs(low), abs(high)) / (0.5 if METRICS[name].share else larger)

    def sentence(self, *, is_done: bool) -> str:
        """What changed most, in words for a child."""
        if name := self.largest:
            before, after = METRICS[name].plainly(self.before.figures[name].mean, self.after.figures[name].mean)
            return say(f"analysis.moved.{name}", up=self.trends[name] > 0, before=before, after=after)
        return say("analysis.study.same" if self.change.is_nothing else "analysis.study.unclear", done=is_done)

    def as_json(self) -> dict[str, Any]:
        one, other = self.before.ruleset, self.after.ruleset
        return {
            "from": one.label,
            "to": other.label,
            "seating": self.seating,
            "left_out": self.left_out,
            "rules": [
                {"rule": name, "from": setting(one, name), "to": setting(other, name)} for name, *_ in self.change.rules
            ],
            "differences": {name: figure._asdict() for name, figure in self.differences.items()},
            "trends": self.trends,
            "rests_on": {status: [rule.name for rule in rules] for status, rules in self.change.supplied.items()},
            "caveat": self.change.caveat,
        }
