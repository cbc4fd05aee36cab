"""Two faster ways to play a batch of trials, with the same result as plain Python: compiled, or in another process."""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from domino_history.analysis.runs import Job, Played
from domino_history.analysis.trials import ROW, Rows, Settings, Tally, run_trials
from domino_history.bots.state import BotState
from domino_history.engine.encoding import encode
from domino_history.engine.kernel.rng import MASK_63
from domino_history.engine.kernel.state import State
from domino_history.jit.compiler import compiled
from domino_history.jit.native import to_native
from domino_history.jit.processes import child_python
from domino_history.rules import library

BatchPlayer = Callable[[range], Played]


def compiled_player(job: Job) -> BatchPlayer:
    """It has buffers of its own, for one thread."""
    *buffers, blank = map(to_native, (job.rules, job.settings, State(), BotState(effort=job.effort), Tally()))
    rows = _blank_rows().copy()
    kernel = compiled(run_trials).prepare(*buffers, None, blank, rows, 0, 0)

    def play(batch: range) -> Played:
        sums, rows.count = blank.copy(), 0
        largest = kernel(*buffers, None, sums, rows, batch.start, batch.stop)
        overflowed = largest * largest * len(batch) > MASK_63  # Python's integers have no such limit
        if overflowed:
            return job.play(batch)
        return Played(Tally(*(part.tolist() for part in sums.item())), rows.cells[: rows.count * ROW].tolist())

    return play


@cache
def _blank_rows() -> Any:
    """They are many, and slower to make than a short run is to play."""
    return to_native(Rows())


def load_simulator() -> None:
    """The same machine code serves every game."""
    compiled_player(Job(encode(library.as_ruleset(library.names()[0])), Settings(), 1))


@contextmanager
def process_player(job: Job) -> Iterator[BatchPlayer]:
    with child_python(serve, piped=True) as process:

        def play(batch: range) -> Played:
            assert process.stdin and process.stdout
            with suppress(OSError, EOFError):
                os.write(process.stdin.fileno(), pickle.dumps((job, batch)))
                return Played(*pickle.load(process.stdout))
            return job.play(batch)  # the process has died

        yield play


def serve() -> None:
    """Play each batch that comes on standard input, until that is closed."""
    with suppress(OSError, EOFError):
        while True:
            job, batch = pickle.load(sys.stdin.buffer)
            sys.stdout.buffer.write(pickle.dumps(job.play(batch)))
            sys.stdout.flush()
