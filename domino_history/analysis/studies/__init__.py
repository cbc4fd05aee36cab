"""What the differences between rulesets do to the game. Only `finishing` needs more than plain Python."""

from domino_history.analysis.studies.effects import Effect
from domino_history.analysis.studies.metrics import METRICS
from domino_history.analysis.studies.study import Study

__all__ = ["METRICS", "Effect", "Study"]
