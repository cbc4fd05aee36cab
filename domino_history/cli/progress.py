"""Showing that a long run is getting on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from domino_history.cli.terminal import messages
from domino_history.text import say

SECONDS_BETWEEN_LINES = 2.0


@contextmanager
def progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how many are done, out of how many: a bar on a terminal, and lines in a log."""
    screen = messages()
    if screen.console.is_interactive:
        columns = "{task.description}", BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
        with Progress(*columns, console=screen.console, transient=True, refresh_per_second=4) as bar:
            task = bar.add_task(say("terminal.progress.starting"), total=None)  # which may mean compiling
            yield lambda done, total: bar.update(task, description=doing, completed=done, total=total) if done else None
        return
    started, due = monotonic(), SECONDS_BETWEEN_LINES

    def log(done: int, total: int) -> None:
        nonlocal due
        if (elapsed := monotonic() - started) >= due:
            due = elapsed * 1.25 + SECONDS_BETWEEN_LINES  # ever more rarely, so that a log stays short
            screen.print(say("terminal.progress.line", doing=doing, done=done, total=total))

    yield log
