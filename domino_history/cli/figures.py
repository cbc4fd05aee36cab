"""Measured figures as text."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from domino_history.analysis.figures import Figure


def in_words(figure: "Figure", *, share: bool = False, signed: bool = False) -> tuple[str, str]:
    """The mean and its interval."""
    mean, low, high = (part * (100 if share else 1) for part in figure)
    form = f"{'+' * signed}z.{1 if share else 2}f"
    return f"{mean:{form}}{'%' * share}", f"{low:{form}} to {high:{form}}"
