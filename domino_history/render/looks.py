"""How the pieces of each period are drawn. These are our own impressions, and copy no surviving set.

A piece lies along the x axis, centred on the origin, and each half is `HALF` units square. Colours are fixed, and
every outline is of a middle tone, so that a piece shows on a light page and on a dark one.
"""

from typing import NamedTuple

from domino_history.rules import Look
from domino_history.text import say

HALF = 20


class Style(NamedTuple):
    face: str
    back: str
    ink: str
    spread: float
    """How far the outer pips stand from the middle of their half."""


def _rectangle(inset: float, radius: float, fill: str, edge: str = "", line: float = 0.6) -> str:
    x, y = HALF - inset, HALF / 2 - inset
    outline = f' stroke="{edge}" stroke-width="{line}"' if edge else ""
    return f'<rect x="{-x:g}" y="{-y:g}" width="{2 * x:g}" height="{2 * y:g}" rx="{radius}" fill="{fill}"{outline}/>'


def _lines(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


_CARD = _rectangle(0.6, 0.7, "#f8efd9", "#94805c")
_IVORY = _rectangle(0.6, 1.8, "#e9d9ae", "#9c8a5e") + _rectangle(1.5, 1.2, "#fcf5df")
_WAVES = "M-17-6q9-1.4 17 0t17-.5M-17-1.5q11 1.2 18 0t16 .6M-17 3q8-1 16 0t18-.6M-17 6.5q12 1 34 0"
_GRAIN = _lines(_WAVES, "#f0e4c1", 0.5)
_EBONY = _rectangle(0.6, 1.4, "#1d1815", "#8b7d6b", 0.5)
_LATTICE = "".join(f"M{x} -6l6 6-6 6M{x + 6} -6l-6 6 6 6" for x in range(-15, 15, 6))

STYLES = {
    Look.CARDS: Style(
        _CARD + _lines("M-17.9-7.9h16.7v15.8h-16.7zM17.9-7.9h-16.7v15.8h16.7z", "#b0492f", 0.5),
        _CARD + _rectangle(2.2, 0.3, "#3d5a80") + _lines(_LATTICE, "#c9d3dc", 0.5),
        "#2b2018",
        4.6,
    ),
    Look.SLIPS: Style(
        _IVORY + _GRAIN + _lines("M-.6-8v16M.6-8v16", "#7b6238", 0.45),
        _IVORY + _GRAIN + _rectangle(3.6, 0.8, "none", "#c2ab74", 0.5),
        "#33241a",
        5,
    ),
    Look.BONE: Style(
        _EBONY + _rectangle(1.7, 0.8, "#f3e9d0") + _lines("M0-7.8v15.6", "#3a2f26", 0.8),
        _EBONY + _lines(_WAVES, "#453a31", 0.6),
        "#1d1815",
        4.8,
    ),
    Look.MODERN: Style(
        _rectangle(0.6, 3.2, "#dfe2e6", "#7d848d") + _rectangle(1.4, 2.5, "#fff") + _lines("M0-6.5v13", "#555c66", 0.9),
        _rectangle(0.6, 3.2, "#f1f3f5", "#7d848d") + _rectangle(3.4, 1.6, "none", "#b3bac3", 0.8),
        "#14171c",
        4.9,
    ),
}


def impression(look: Look) -> str:
    """The notice that goes with a drawing."""
    return say("play.picture.impression", material=say(f"play.material.{look}"))


def pips(number: int, look: Look) -> str:
    """The attributes of a path that draws a half's pips, as dots made by a round pen."""
    style = STYLES[look]
    spread = style.spread * (1.12 if number > 9 else 1)
    dots = "".join(f"M{x * spread:.3g} {y * spread:.3g}h0" for x, y in _pattern(number))
    size = style.spread * (0.8 if number < 7 else 0.72 if number < 10 else 0.54)
    return f'd="{dots}" stroke="{style.ink}" stroke-width="{size:.2g}" stroke-linecap="round"'


def _pattern(number: int) -> list[tuple[float, float]]:
    """As on a die up to six, then filling three rows of three, three of four, and four of four."""
    if number < 10:
        pairs = [(1, -1), (1, 1), (0, 1), (1, 0)][: number // 2]
        return [*pairs, *((-x, -y) for x, y in pairs), *[(0, 0)] * (number % 2)]
    four = (-1, -1 / 3, 1 / 3, 1)
    edges: list[tuple[float, float]] = [(x, y) for x in four for y in (-1, 1)]
    if number < 13:
        return edges + [(x, 0) for x in {10: (-1, 1), 11: (-1, 0, 1), 12: four}[number]]
    ring = edges + [(x, y) for x in (-1, 1) for y in four[1:3]]
    inner = [(-1 / 3, 1 / 3), (1 / 3, -1 / 3), (1 / 3, 1 / 3)]
    return ring + ([(0, 0)] if number == 13 else inner[: number - 12])
