"""Measured figures, kept from one build to the next under a fingerprint of all that they depend on."""

import json
from contextlib import suppress
from functools import cache

from domino_history.analysis.batches import load_simulator
from domino_history.analysis.figures import Figure
from domino_history.analysis.studies.finishing import run_experiment
from domino_history.analysis.studies.metrics import BOOK_SEED, Experiment, Metric
from domino_history.engine.encoding import encode
from domino_history.errors import FileError
from domino_history.files import PACKAGE, save
from domino_history.files.cache import cache_entry, fingerprint
from domino_history.jit.compiler import can_compile
from domino_history.rules import Ruleset


def figure(metric: Metric, ruleset: Ruleset) -> Figure:
    return figures(metric.experiment, ruleset)[metric.name]


def figures(experiment: Experiment, ruleset: Ruleset) -> dict[str, Figure]:
    path = cache_entry("measures", f"{fingerprint((), _code(), encode(ruleset), experiment, BOOK_SEED)}.json")
    with suppress(OSError, ValueError, LookupError, TypeError):  # missing or damaged: measure it again
        kept = json.loads(path.read_bytes())
        return {metric.name: Figure(*map(float, kept[metric.name])) for metric in experiment.metrics}
    if can_compile():  # hundreds are to come, so even a short one is not worth playing in plain Python
        load_simulator()
    found = run_experiment(experiment, ruleset, BOOK_SEED)
    with suppress(OSError, FileError):  # with nowhere to keep it, measure it every time
        path.parent.mkdir(parents=True, exist_ok=True)
        save(path, json.dumps(found), replace=True)
    return found


@cache
def _code() -> str:
    """A fingerprint of the code that plays and measures."""
    return fingerprint(
        file for layer in ("rules", "engine", "bots", "analysis") for file in (PACKAGE / layer).rglob("*.py")
    )
