"""Measured figures, kept from one build to the next under a fingerprint of all that they depend on."""

import json
from contextlib import suppress
from functools import cache

from domino_history.analysis.figures import Figure
from domino_history.analysis.studies.finishing import run_experiment
from domino_history.analysis.studies.metrics import Metric
from domino_history.engine.encoding import encode
from domino_history.errors import FileError
from domino_history.files import PACKAGE, save
from domino_history.files.cache import cache_folder, fingerprint
from domino_history.rules import Ruleset

SEED = 1762


def figure(metric: Metric, ruleset: Ruleset) -> Figure:
    path = cache_folder("measures") / f"{fingerprint((), _code(), encode(ruleset), metric.experiment, SEED)}.json"
    with suppress(OSError, ValueError, LookupError, TypeError):  # missing or damaged: measure it again
        return Figure(*map(float, json.loads(path.read_bytes())[metric.name]))
    figures = run_experiment(metric.experiment, ruleset, SEED)
    with suppress(OSError, FileError):  # with nowhere to keep it, measure it every time
        path.parent.mkdir(parents=True, exist_ok=True)
        save(path, json.dumps(figures), replace=True)
    return figures[metric.name]


@cache
def _code() -> str:
    """A fingerprint of the code that plays and measures."""
    return fingerprint(
        file for layer in ("rules", "engine", "bots", "analysis") for file in (PACKAGE / layer).rglob("*.py")
    )
