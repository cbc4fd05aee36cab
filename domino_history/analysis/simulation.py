"""Playing many hands or matches, on every core, and summing them up."""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import ExitStack, nullcontext, suppress
from math import inf
from pathlib import Path
from time import monotonic

from domino_history.analysis.batches import BatchPlayer, compiled_player, process_player
from domino_history.analysis.figures import Statistics
from domino_history.analysis.rows import RowWriter
from domino_history.analysis.runs import Played, Run
from domino_history.analysis.trials import run_trials
from domino_history.bots.interface import EFFORT, Bot
from domino_history.bots.policy import EXPERT
from domino_history.errors import UsageError
from domino_history.files.saving import saving
from domino_history.jit.compiler import can_compile, compiled, say_if_uncompiled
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
    bots: Bot | Sequence[Bot] = "random",
    jobs: int | None = None,
    progress: Progress | None = None,
    effort: int = EFFORT,
    wins_by_score: bool = False,
    rows: Path | None = None,
) -> Statistics:
    """Play independent hands, or whole matches, with one bot for all seats or one for each.

    The seed alone decides the deals, so changing the bots over plays each deal from the other side. `progress` is
    called with how many are done and how many there are. `effort` is the expert's, in moves for a choice. With
    `wins_by_score`, the figures of wins are of the side that scores best in a hand. `rows` is a CSV file to write.
    """
    if hands is not None and matches is not None:
        raise UsageError(say("analysis.error.hands-and-matches"))
    for name, number in {"hands": hands, "matches": matches, "jobs": jobs, "effort": effort}.items():
        if number is not None and not (isinstance(number, int) and 1 <= number <= MAX_TRIALS):
            raise UsageError(say("analysis.error.count", name=name, limit=MAX_TRIALS, value=repr(number)))
    if not isinstance(seed, int):
        raise UsageError(say("analysis.error.seed", value=repr(seed)))
    run = Run(ruleset, bots, seed, matches is not None, effort, wins_by_score)
    total, run.job.settings.keeps_rows = matches or hands or DEFAULT_HANDS, int(rows is not None)
    with saving(rows) if rows else nullcontext() as file, suppress(KeyboardInterrupt):
        play_until(run, total, jobs, progress, RowWriter(file, ruleset, run.matches) if file else None)
    if run.done < total:
        raise Interrupted(run.statistics() if run.done else None)
    return run.statistics()


def play_until(
    run: Run, total: int, jobs: int | None = None, progress: Progress | None = None, rows: RowWriter | None = None
) -> None:
    _Batches(run, total, progress, rows).play(min(jobs or cores(), cores()))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Batches:
    """Trials are handed out in batches, in order, and every batch that is finished is added to the run."""

    def __init__(self, run: Run, total: int, progress: Progress | None, rows: RowWriter | None) -> None:
        self.run, self.total, self.progress, self.rows = run, total, progress, rows
        self._begun = run.done
        self._lock = threading.Lock()

    def play(self, jobs: int) -> None:
        """Begin in plain Python, where a user's bot must stay. A long run goes on compiled, or else in processes."""
        self._report()
        self._play_plain(inf if self.run.users else compiled(run_trials).wait)  # a short run need not wait to compile
        if self.run.done < self.total:
            say_if_uncompiled()
            if can_compile():
                self._play_on_threads([compiled_player(self.run.job) for _ in range(jobs)])
            elif jobs == 1:
                self._play_plain(inf)
            else:
                with ExitStack() as stack:
                    self._play_on_threads([stack.enter_context(process_player(self.run.job)) for _ in range(jobs)])

    def _report(self) -> None:
        if self.progress:
            self.progress(self.run.done, self.total)

    def _play_plain(self, limit: float) -> None:
        """Play on for as long as the rest looks like taking less than this many seconds."""
        rules, settings, effort = self.run.job
        experts = settings.policies.count(EXPERT) / rules.players
        hands = (rules.hands or 5) if self.run.matches else 1
        pace = hands * rules.size * PLAIN_MOVE * (1 + settings.infers * 4 + experts * effort / 2)
        started, before = monotonic(), self.run.done
        while self.run.done < self.total and (self.total - self.run.done) * pace < limit:
            batch = self._claim(inf if self.run.users else pace)  # a user's bot may be slow, so Ctrl-C loses only one
            self._add(batch, self.run.job.play(batch, self.run.users))
            self._report()
            pace = (monotonic() - started) / (self.run.done - before)

    def _play_on_threads(self, players: list[BatchPlayer]) -> None:
        with ThreadPoolExecutor(len(players)) as pool:
            try:
                working = {pool.submit(self._work, player) for player in players}
                while working:
                    finished, working = wait(working, 0.1, FIRST_EXCEPTION)
                    for worker in finished:
                        worker.result()
                    self._report()
            finally:
                with self._lock:
                    self._begun = self.total

    def _work(self, play: BatchPlayer) -> None:
        pace = BATCH
        while batch := self._claim(pace):
            started = monotonic()
            self._add(batch, play(batch))
            pace = max((monotonic() - started) / len(batch), pace / 64)

    def _claim(self, pace: float) -> range:
        """The next batch, for trials that take this many seconds each."""
        with self._lock:
            size = int(min(1 + BATCH / max(pace, 1e-8), self.run.job.largest_batch))
            batch = range(self._begun, min(self.total, self._begun + size))
            self._begun = batch.stop
        return batch

    def _add(self, batch: range, played: Played) -> None:
        with self._lock:
            if self.rows:
                self.rows.add(batch, played.cells)
            self.run.add(batch, played.tally)
