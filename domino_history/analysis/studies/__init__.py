"""What the differences between rulesets do to the game."""

from domino_history.analysis.studies.effects import Effect, Study, measure, run_experiment
from domino_history.analysis.studies.metrics import METRICS

__all__ = ["METRICS", "Effect", "Study", "measure", "run_experiment"]
