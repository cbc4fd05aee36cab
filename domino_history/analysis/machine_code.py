"""Compiling all that a long job will need, in another process, while the job begins."""

from contextlib import AbstractContextManager

from domino_history.analysis.batches import load_simulator
from domino_history.analysis.solver.mtdf import mtdf
from domino_history.analysis.solver.searcher import load_solver
from domino_history.analysis.trials import run_trials
from domino_history.jit.processes import compiling


def compiling_both() -> AbstractContextManager[object]:
    return compiling(load_both, run_trials, mtdf)


def load_both() -> None:
    """They share the kernel, so in one process the second takes a quarter as long."""
    load_simulator()
    load_solver()
