"""The speed of the games that an earlier commit had, beside that commit's own."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from benchmarks.rows import ROUNDS, Row
from benchmarks.worker import LARGE_DEALS, SMALL_DEALS

COMMIT = "1e7a95e"  # the last before the vocabulary had trains, discards and bonuses
HERE = Path(__file__).parent
WORK = {
    "random": "Random hands",
    "tactician": "Hands of the `tactician`",
    "expert": "Hands of the `expert`",
    "solving": "Solving fresh deals",
}


class Worker:
    """A process that runs `worker.py` with one version of the package."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self._process = process

    def answer(self) -> str:
        assert self._process.stdout
        return self._process.stdout.readline() or sys.exit("a worker has stopped; its error is above")

    def seconds(self, task: str) -> float:
        print(task, file=self._process.stdin, flush=True)
        return float(self.answer())


@contextmanager
def working_in(tree: Path, *arguments: str) -> Iterator[Worker]:
    command, environment = (
        [sys.executable, "-P", HERE / "worker.py", *arguments],
        os.environ | {"PYTHONPATH": str(tree)},
    )
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, text=True
    ) as process:
        if hasattr(os, "sched_setaffinity"):  # both on one core, since two may not be equally fast
            os.sched_setaffinity(process.pid, {min(os.sched_getaffinity(0))})
        yield Worker(process)


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", "--", commit], cwd=HERE.parent, stdout=subprocess.PIPE, check=False)
    if archive.returncode:
        raise SystemExit(f"git cannot give the commit {commit}; name another with --commit")
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
        yield Path(folder)


def rows(commit: str = COMMIT) -> Iterator[Row]:
    """The two take turns at each task, and each one's best processor time counts."""
    with checked_out(commit) as tree, working_in(tree) as then, working_in(HERE.parent) as now:
        old, new = (json.loads(worker.answer()) for worker in (then, now))
        for kind, work in WORK.items():
            tasks = [task for task in old if task in new and task.startswith(kind)]
            rounds = [[(then.seconds(task), now.seconds(task)) for task in tasks] for _ in range(ROUNDS)]
            speeds = {}
            for task, times in zip(tasks, zip(*rounds, strict=True), strict=True):
                before, after = map(min, zip(*times, strict=True))
                speeds[task.split()[1]] = before / after
            worst = min(speeds, key=speeds.__getitem__)
            yield Row(
                f"{work}, in {len(speeds)} games of {commit}",
                f"{geometric_mean(speeds.values()):.2f} times as fast as then",
                f"The worst, `{worst}`: {speeds[worst]:.2f}",
                "0.9 times",
                speeds[worst] >= 0.9,
            )


def openings(commit: str = COMMIT) -> Iterator[Row]:
    with checked_out(commit) as tree, working_in(tree, "openings") as then, working_in(HERE.parent, "openings") as now:
        then.answer(), now.answer()
        for task, work, deals, rounds, target in (
            ("small", "two of seven, no drawing", SMALL_DEALS, ROUNDS, 4.5),
            ("large", "`1914-draw`", LARGE_DEALS, 1, 3),
        ):
            times = [(then.seconds(task), now.seconds(task)) for _ in range(rounds)]
            before, after = (min(each) / deals * 1000 for each in zip(*times, strict=True))
            measured, beside = f"{after:,.3g} ms: {before / after:.1f} times", f"{commit}: {before:,.4g} ms"
            yield Row(f"Solving a deal, {work}", measured, beside, f"{target} times", before >= target * after)
