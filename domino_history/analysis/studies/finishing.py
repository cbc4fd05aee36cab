"""Bringing a study to its end by the fastest means that this machine has."""

from collections.abc import Generator, Iterable

from domino_history.analysis.batches import load_simulator
from domino_history.analysis.figures import Figure
from domino_history.analysis.simulation import play_until
from domino_history.analysis.studies.metrics import Experiment
from domino_history.analysis.studies.study import Study
from domino_history.analysis.trials import run_trials
from domino_history.jit.compiler import can_compile
from domino_history.jit.processes import compiling
from domino_history.rules import Ruleset

SLICE = 0.25  # seconds


def refine(study: Study) -> Generator[None, None, None]:
    """Pauses whenever there may be new figures. Plain Python gives the first, and goes on while the compiler works."""
    with compiling(load_simulator, run_trials) as is_compiling:
        while not study.is_done and (not study.progress or is_compiling()):
            study.play_for(SLICE)
            yield
    if not study.is_done and can_compile():
        load_simulator()
    while not study.is_done:
        study.play_round(play_until)
        yield


def measure(pairs: Iterable[tuple[Ruleset, Ruleset]], seed: int = 0) -> Study:
    """A finished study."""
    study = Study(pairs, seed)
    for _ in refine(study):
        pass
    return study


def run_experiment(experiment: Experiment, ruleset: Ruleset, seed: int = 0) -> dict[str, Figure]:
    """The figures of a study's last round, where nobody waits to see the earlier ones."""
    run = experiment.start(ruleset, seed)
    play_until(run, experiment.size)
    return experiment.figures(run)
