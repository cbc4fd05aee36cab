"""Measured figures as text."""

from itertools import count
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from domino_history.analysis.figures import Figure


def in_words(figure: "Figure", *, share: bool = False, change: bool = False) -> tuple[str, str]:
    """The mean and its interval, to enough places to tell the limits apart. A share changes by points."""
    mean, low, high = (part * (100 if share else 1) for part in figure)
    places = next(n for n in count(1 if share else 2) if low == high or round(low, n) != round(high, n))
    form = f"{'+' if change and any(figure) else ''}z.{places}f"
    unit = "" if not share else " points" if change else "%"
    return f"{mean:{form}}{unit}", "exact" if low == high else f"{low:{form}} to {high:{form}}"
