"""Measured figures, kept from one build to the next under a digest of all that they depend on."""

import hashlib
import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from domino_history import analysis
from domino_history.analysis.figures import Figure
from domino_history.analysis.studies import run_trial
from domino_history.analysis.studies.metrics import Metric
from domino_history.engine import kernel
from domino_history.engine.encoding import encode
from domino_history.errors import FileError
from domino_history.files.saving import save
from domino_history.rules.ruleset import Ruleset

SEED = 1762


def figure(metric: Metric, ruleset: Ruleset) -> Figure:
    inputs = repr((_code(), encode(ruleset), metric.trial, SEED))
    path = user_cache_path("domino-history") / "measures" / f"{hashlib.sha256(inputs.encode()).hexdigest()[:32]}.json"
    with suppress(OSError, ValueError, LookupError, TypeError):  # missing or damaged: measure it again
        return Figure(*map(float, json.loads(path.read_bytes())[metric.name]))
    figures = run_trial(metric.trial, ruleset, SEED)
    with suppress(OSError, FileError):  # with nowhere to keep it, measure it every time
        path.parent.mkdir(parents=True, exist_ok=True)
        save(path, json.dumps(figures), replace=True)
    return figures[metric.name]


@cache
def _code() -> str:
    files = sorted(file for package in (analysis, kernel) for file in Path(package.__path__[0]).rglob("*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
