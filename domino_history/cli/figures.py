"""Measured figures as text."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from domino_history.analysis.figures import Figure


def in_words(figure: "Figure", *, share: bool = False) -> tuple[str, str]:
    """The mean and its interval."""
    mean, low, high = (part * (100 if share else 1) for part in figure)
    decimals = 1 if share else 2
    return f"{mean:z.{decimals}f}{'%' * share}", f"{low:z.{decimals}f} to {high:z.{decimals}f}"
