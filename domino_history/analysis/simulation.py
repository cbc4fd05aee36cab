"""Playing many hands or matches, on every core, and summing them up."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from time import monotonic

from domino_history.analysis.figures import Statistics, summarise
from domino_history.analysis.trials import Plan, Tally, run_trials
from domino_history.bots.interface import EFFORT, bot_named, bot_number
from domino_history.bots.policy import EXPERT, TACTICIAN
from domino_history.bots.state import Mind
from domino_history.engine.encoding import encode
from domino_history.engine.kernel.rng import BITS
from domino_history.engine.kernel.state import State
from domino_history.errors import UsageError
from domino_history.jit.compiler import compiled, mirror
from domino_history.rules import Ruleset
from domino_history.text import say

DEFAULT_HANDS = 100_000
MAX_TRIALS = 10**12

# In seconds. These decide only how the work is done, and never the answer.
PLAIN_MOVE, BATCH = 4e-6, 0.02

Progress = Callable[[int, int], object]


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. `statistics` is just what a shorter run would have found, or None if nothing was finished."""

    def __init__(self, statistics: Statistics | None) -> None:
        super().__init__()
        self.statistics = statistics


def simulate(
    ruleset: Ruleset,
    hands: int | None = None,
    matches: int | None = None,
    seed: int = 0,
    bots: str | Sequence[str] = ("random",),
    jobs: int | None = None,
    progress: Progress | None = None,
    effort: int = EFFORT,
) -> Statistics:
    """Play independent hands, or whole matches, with one bot for all seats or one for each.

    The seed alone decides the deals, so changing the bots over plays each deal from the other side. `progress` is
    called with how many are done and how many there are. `effort` is how many moves the expert imagines for a choice.
    """
    if hands is not None and matches is not None:
        raise UsageError(say("analysis.error.hands-and-matches"))
    for name, number in {"hands": hands, "matches": matches, "jobs": jobs, "effort": effort}.items():
        if number is not None and not (isinstance(number, int) and 1 <= number <= MAX_TRIALS):
            raise UsageError(say("analysis.error.count", name=name, limit=MAX_TRIALS, value=repr(number)))
    if not isinstance(seed, int):
        raise UsageError(say("analysis.error.seed", value=repr(seed)))
    names = _seated(bots, ruleset.players)
    run = _Run(ruleset, names, seed, matches or hands or DEFAULT_HANDS, matches is not None, effort, progress)
    try:
        run.report()
        run.play_plain()
        if run.done < run.total:
            run.play_compiled(min(jobs or cores(), cores()))
    except KeyboardInterrupt:
        raise Interrupted(run.statistics() if run.done else None) from None
    return run.statistics()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _seated(bots: str | Sequence[str], players: int) -> list[str]:
    names = [bot_named(name) for name in (bots.split(",") if isinstance(bots, str) else bots)]
    if len(names) not in (1, players):
        raise UsageError(say("analysis.error.seats", players=players, count=len(names)))
    return names * (players // len(names))


def _patience() -> float:
    """How much plain play is worth doing rather than wait for the compiled kernel."""
    return compiled(run_trials).wait


class _Run:
    """Trials are handed out in batches, in order, and every batch that is begun is added to the tally."""

    def __init__(
        self,
        ruleset: Ruleset,
        bots: list[str],
        seed: int,
        total: int,
        matches: bool,
        effort: int,
        progress: Progress | None,
    ) -> None:
        self.ruleset, self.bots, self.seed, self.total = ruleset, bots, seed, total
        self.effort, self.progress = effort, progress
        self.rules = encode(ruleset)
        self.plan = Plan(seed & BITS, int(matches))
        self.plan.bots[: len(bots)] = map(bot_number, bots)
        self.plan.watchful = int(max(self.plan.bots) >= TACTICIAN)
        self.done, self.tally = 0, Tally()
        self._begun = 0
        self._lock = threading.Lock()

    def statistics(self) -> Statistics:
        return summarise(self.ruleset, self.bots, self.seed, self.tally, self.done, bool(self.plan.matches))

    def report(self) -> None:
        if self.progress:
            self.progress(self.done, self.total)

    def play_plain(self) -> None:
        """Play in Python, for as long as that looks like finishing before the compiled kernel could start."""
        experts = self.plan.bots.count(EXPERT) / self.rules.players
        hands = (self.rules.hands or 5) if self.plan.matches else 1
        pace = hands * self.rules.size * PLAIN_MOVE * (1 + self.plan.watchful * 4 + experts * self.effort / 2)
        started, patience = monotonic(), _patience()
        while self.done < self.total and (self.total - self.done) * pace < patience:
            batch = self._claim(pace)
            self._add(batch, self._plain(batch))
            self.report()
            pace = (monotonic() - started) / self.done

    def _plain(self, batch: range) -> Tally:
        tally = Tally()
        run_trials(self.rules, self.plan, State(), Mind(effort=self.effort), tally, batch.start, batch.stop)
        return tally

    def play_compiled(self, jobs: int) -> None:
        desks = [list(map(mirror, (self.rules, self.plan, State(), Mind(effort=self.effort)))) for _ in range(jobs)]
        kernel = compiled(run_trials).prepare(*desks[0], mirror(Tally()), 0, 0)
        with ThreadPoolExecutor(jobs) as pool:
            try:
                workers = [pool.submit(self._work, kernel, desk) for desk in desks]
                while True:
                    finished, working = wait(workers, 0.1, FIRST_EXCEPTION)
                    for worker in finished:
                        worker.result()
                    self.report()
                    if not working:
                        return
            finally:
                with self._lock:
                    self._begun = self.total

    def _work(self, kernel: Callable[..., int], desk: list[object]) -> None:
        pace, blank = BATCH, mirror(Tally())
        while batch := self._claim(pace):
            started, sums = monotonic(), blank.copy()
            largest = kernel(*desk, sums, batch.start, batch.stop)
            pace = max((monotonic() - started) / len(batch), pace / 64)
            overflowed = largest * largest * len(batch) > BITS  # Python's integers have no such limit
            self._add(batch, self._plain(batch) if overflowed else Tally(*(part.tolist() for part in sums.item())))

    def _claim(self, pace: float) -> range:
        with self._lock:
            batch = range(self._begun, min(self.total, self._begun + 1 + int(BATCH / max(pace, 1e-8))))
            self._begun = batch.stop
        return batch

    def _add(self, batch: range, more: Tally) -> None:
        with self._lock:
            columns = (zip(getattr(self.tally, name), getattr(more, name), strict=True) for name in Tally.__slots__)
            self.done, self.tally = self.done + len(batch), Tally(*([a + b for a, b in pairs] for pairs in columns))
