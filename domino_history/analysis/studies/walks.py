"""From one game to another a rule at a time: which step makes the difference, and where their order matters."""

from functools import cached_property
from itertools import pairwise

from domino_history.analysis.figures import Figure
from domino_history.analysis.studies.changes import one_at_a_time
from domino_history.analysis.studies.effects import Effect
from domino_history.analysis.studies.metrics import RISK, Experiment, direction
from domino_history.analysis.studies.study import Results, Study
from domino_history.rules import Ruleset


class Walk:
    """A study of each step, and then one of the same steps in the opposite order. Both answer one metric."""

    def __init__(
        self, start: Ruleset, goal: Ruleset, metric: str, seed: int, experiment: Experiment, known: Results
    ) -> None:
        self.start, self.goal, self.metric, self._known = start, goal, metric, known
        self.forward = Study(pairwise([start, *one_at_a_time(start, goal)]), seed, [experiment], known)

    @property
    def is_done(self) -> bool:
        return self.forward.is_done and self._opposite.is_done

    @property
    def progress(self) -> float:
        return (self.forward.progress + (self.forward.is_done and self._opposite.progress)) / 2

    def play_for(self, seconds: float) -> None:
        (self._opposite if self.forward.is_done else self.forward).play_for(seconds)

    def steps(self) -> list[Effect]:
        return self.forward.effects([self.metric])

    def reordered(self) -> dict[int, Effect]:
        """Once it is done: by its index, each step that can also be taken in the opposite order, as it is there."""
        others = {frozenset(other.change.switched): other for other in self._opposite.effects([self.metric])}
        names = (frozenset(change.switched) for change in self.forward.changes)
        return {index: others[each] for index, each in enumerate(names) if each in others}

    def order_matters(self) -> dict[int, Effect]:
        """Those of `reordered` whose effect differs between the two orders by more than luck would explain."""
        steps, name = self.steps(), self.metric

        def differs(one: Effect, other: Effect) -> bool:
            # The four games share their deals, so errors may add up in full, as they do in these sums.
            left = _sum(one.after.figures[name], other.before.figures[name])
            right = _sum(one.before.figures[name], other.after.figures[name])
            return direction(left, right, RISK / len(steps)) != 0

        return {index: other for index, other in self.reordered().items() if differs(steps[index], other)}

    @cached_property
    def _opposite(self) -> Study:
        """The walk back, read forwards: each step now comes after those that it came before, where it can."""
        games = [self.goal, *one_at_a_time(self.goal, self.start)][::-1]
        return Study(pairwise(games), self.forward.seed, self.forward.experiments, self._known)


def _sum(one: Figure, other: Figure) -> Figure:
    return Figure(*map(sum, zip(one, other, strict=True)))
