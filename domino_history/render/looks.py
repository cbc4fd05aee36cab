"""How the pieces of each period are drawn. These are our own impressions, and copy no surviving set.

A piece lies along the x axis, centred on the origin, and each half is `HALF` units square. Colours are fixed, and
every outline is of a middle tone, so that a piece shows on a light page and on a dark one.
"""

from functools import cache
from typing import Literal, NamedTuple

from domino_history.rules import Look, Ruleset
from domino_history.text import say

HALF = 20


class Style(NamedTuple):
    body: str
    rule: str
    """The lines on the face, which part its halves."""
    back: str
    ink: str
    spread: float
    """How far the outer pips stand from the middle of their half."""
    halves: Literal["pips", "coloured", "numerals", "chinese"] = "pips"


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
        _CARD,
        _lines("M-17.9-7.9h16.7v15.8h-16.7zM17.9-7.9h-16.7v15.8h16.7z", "#b0492f", 0.5),
        _CARD + _rectangle(2.2, 0.3, "#3d5a80") + _lines(_LATTICE, "#c9d3dc", 0.5),
        "#2b2018",
        4.6,
    ),
    Look.SLIPS: Style(
        _IVORY + _GRAIN,
        _lines("M-.6-8v16M.6-8v16", "#7b6238", 0.45),
        _IVORY + _GRAIN + _rectangle(3.6, 0.8, "none", "#c2ab74", 0.5),
        "#33241a",
        5,
    ),
    Look.BONE: Style(
        _EBONY + _rectangle(1.7, 0.8, "#f3e9d0"),
        _lines("M0-7.8v15.6", "#3a2f26", 0.8),
        _EBONY + _lines(_WAVES, "#453a31", 0.6),
        "#1d1815",
        4.8,
    ),
    Look.MODERN: Style(
        _rectangle(0.6, 3.2, "#dfe2e6", "#7d848d") + _rectangle(1.4, 2.5, "#fff"),
        _lines("M0-6.5v13", "#555c66", 0.9),
        _rectangle(0.6, 3.2, "#f1f3f5", "#7d848d") + _rectangle(3.4, 1.6, "none", "#b3bac3", 0.8),
        "#14171c",
        4.9,
    ),
}
RED = "#d0161b"
COLOURS = (
    "", "#0b7fab", "#1d7a2c", "#d0161b", "#7a4516", "#1f3fb5", "#a86a00", "#8a2bb0",
    "#00766c", "#14171c", "#cf4a00", "#8f1238", "#55606e", "#5c7300", "#c2188b", "#3d2a80",
)  # fmt: skip
"""One for each number, as the larger sets of today have. They only help: the pips or the numeral say the same."""


def style_of(look: Look | Ruleset) -> Style:
    """A game's pieces are of its period's material, and are marked as suits the set in play."""
    if isinstance(look, Look):
        return STYLES[look]
    style, highest = STYLES[look.game.look], look.numbers[-1]
    if look.is_chinese:
        return style._replace(halves="chinese", rule="")
    if highest > 9:  # so many pips cannot be counted at a glance
        return style._replace(halves="numerals")
    return style._replace(halves="coloured") if highest > 6 and look.game.look == Look.MODERN else style


def material(look: Look | Ruleset) -> str:
    if isinstance(look, Look):
        return say(f"play.material.{look}")
    return say("play.material.chinese") if look.is_chinese else material(look.game.look)


def impression(look: Look | Ruleset) -> str:
    """The notice that goes with a drawing."""
    return say("play.picture.impression", material=material(look))


@cache
def half(number: int, style: Style, in_double: bool = False) -> str:
    """The marks on the left half of a piece, centred on the origin."""
    if style.halves == "numerals":
        size, spacing = (16, 0) if number < 10 else (12.5, -0.8)
        font = f'font-family="system-ui,sans-serif" font-size="{size}" font-weight="700" letter-spacing="{spacing}"'
        place = f'x="{spacing / 2:g}" y="{size * 0.36:.2g}" text-anchor="middle"'
        bar = _lines("M-3.5 7.3h7", COLOURS[number], 0.9) * (number in (6, 9))  # a printed piece can be turned round
        return f'<text {place} {font} fill="{COLOURS[number]}">{number}</text>{bar}'
    if style.halves == "chinese":
        return _chinese_pips(number, style, in_double)
    size = style.spread * (0.8 if number < 7 else 0.72 if number < 10 else 0.54)
    ink = COLOURS[number] if style.halves == "coloured" else style.ink
    return _dots(_pattern(number), style.spread * (1.12 if number > 9 else 1), size, ink)


def _chinese_pips(number: int, style: Style, in_double: bool) -> str:
    """Ones and fours are red, as is half of each six in 6-6. A one is large, and a two lies across the tip."""
    points: list[tuple[float, float]] = [(-1, -0.8), (-1, 0.8)] if number == 2 else _pattern(number)
    if number == 1:
        return _dots([(-0.4, 0)], style.spread, 9, RED)
    if number == 6 and in_double:
        rows = ((-1, RED), (1, style.ink))
        return "".join(_dots([p for p in points if p[1] == row], style.spread, 4.3, ink) for row, ink in rows)
    return _dots(points, style.spread, 4.3 if number > 4 else 5.2, RED if number == 4 else style.ink)


def _dots(points: list[tuple[float, float]], spread: float, size: float, colour: str) -> str:
    """Each is made by a round pen."""
    dots = "".join(f"M{x * spread:.3g} {y * spread:.3g}h0" for x, y in points)
    return f'<path d="{dots}" stroke="{colour}" stroke-width="{size:.2g}" stroke-linecap="round"/>'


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
