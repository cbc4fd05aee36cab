"""The figures and dates by which we check our sources, computed so that none has to be typed."""

import re
from datetime import date, timedelta
from itertools import combinations_with_replacement
from math import prod
from typing import Any

from domino_history.archive.dates import in_words
from domino_history.errors import UsageError, looked_up
from domino_history.text import listed, say

_MAX_HALF = 99
_SHROVE_TO_EASTER = timedelta(days=47)


def _set(lowest: str, highest: str) -> list[tuple[int, int]]:
    if not 0 <= int(lowest) <= int(highest) <= _MAX_HALF:
        raise ValueError
    return list(combinations_with_replacement(range(int(highest), int(lowest) - 1, -1), 2))


def _multiples(of: str, lowest: str, highest: str) -> str:
    return listed(f"{a}-{b}" for a, b in _set(lowest, highest) if a + b and (a + b) % int(of) == 0)


def _mardi_gras(year: str) -> str:
    from dateutil.easter import easter

    return in_words(easter(int(year)) - _SHROVE_TO_EASTER)


_FIGURES: dict[str, Any] = {
    "pieces": lambda *bounds: len(_set(*bounds)),
    "pips": lambda *bounds: sum(map(sum, _set(*bounds))),
    "held": lambda *pieces: sum(int(half) for piece in pieces for half in piece.split("-")),
    "count": lambda *things: len(things),
    "multiples": _multiples,
    "sum": lambda *numbers: sum(map(int, numbers)),
    "minus": lambda whole, part: int(whole) - int(part),
    "times": lambda *numbers: prod(map(int, numbers)),
    "divide": lambda whole, parts: f"{int(whole) / int(parts):g}",
    "weekday": lambda day: say("common.weekdays").split()[date.fromisoformat(day).weekday()],
    "mardi-gras": _mardi_gras,
}


def compute(expression: str) -> str:
    """A figure such as `pieces 0 6`, `held 6-3 6-1` or `minus {pieces 0 6} {pieces 1 6}`."""
    name, *arguments = fill(expression).split() or [""]
    figure = looked_up("figure", name, _FIGURES)
    try:
        return str(figure(*arguments))
    except (TypeError, ValueError, ArithmeticError):
        raise UsageError(say("errors.archive.not-computable", text=expression)) from None


def fill(text: str) -> str:
    """The text with each `{figure}` worked out, the innermost first."""
    found = 1
    while found:
        text, found = re.subn(r"\{([^{}]*)\}", lambda braces: compute(braces[1]), text)
    return text
