"""Commands as users meet them: each is a new process, timed by the clock on the wall."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.rows import Row
from domino_history.files import DATA

RECORD = str(DATA / "archive" / "hands" / "foster-block.yaml")
MILLION = ("simulate", "modern-draw", "--hands", "1000000")
#: Two moves are out of order, so the search for the nearest games tries all that it may.
SLIP = """
format: 1
hands:
  - deal: [5-4 5-3 5-2 5-0 4-4 4-0 2-0, unknown]
    leader: 1
    moves: 5-0 0-6 5-2 6-6 2-0 6-4 4-4 draw pass 4-0 draw 1-3 0-1
"""


def seconds(scratch: str, *arguments: str) -> float:
    """Run a command in a scratch folder, which also takes its caches."""
    environment = os.environ | {"XDG_CACHE_HOME": f"{scratch}/cache"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    command, started = [sys.executable, "-m", "domino_history", *arguments], perf_counter()
    done = subprocess.run(command, cwd=scratch, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"{' '.join(arguments)} failed:\n{done.stderr}")
    return perf_counter() - started


def within(work: str, taken: float, limit: float) -> Row:
    return Row(work, f"{taken:.{2 if taken < 3 else 0}f} s", "", f"{limit:g} s", taken <= limit)


def compiling() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        yield within("The first long `simulate`, which compiles", seconds(scratch, *MILLION), 20)
        yield within("`simulate`, a million hands, thereafter", median(seconds(scratch, *MILLION) for _ in range(3)), 3)


def start_up() -> Iterator[Row]:
    commands = {("list",): 0.4, ("show", "1762-cards"): 0.4, ("replay", RECORD): 0.4, ("identify", RECORD): 1}
    with TemporaryDirectory() as scratch:
        for command, limit in commands.items():
            seconds(scratch, *command)
            yield within(f"`{command[0]}`", median(seconds(scratch, *command) for _ in range(7)), limit)
        Path(scratch, "slip.yaml").write_text(SLIP)
        taken = median(seconds(scratch, "identify", "slip.yaml") for _ in range(7))
        yield within("`identify`, of a partial record that nothing comes near", taken, 1)


def book() -> Iterator[Row]:
    """On a copy of the project, so that a chapter can be edited."""
    with TemporaryDirectory() as scratch:
        for folder in ("domino_history", "archive", "book", "rulesets"):
            shutil.copytree(DATA / folder, Path(scratch, folder))
        shutil.copy(DATA / "CITATION.cff", scratch)
        command = ("book", "--no-serve", "--out", "site")
        yield within("`book`, with nothing compiled or cached", seconds(scratch, *command), 75)
        with Path(scratch, "book", "1762.md").open("a", encoding="utf-8") as chapter:
            chapter.write("\nOne more sentence.\n")
        yield within("`book`, after editing one chapter", seconds(scratch, *command), 5)
