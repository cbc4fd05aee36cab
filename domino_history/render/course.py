"""The course of a hand as a line chart: what a seat could expect at each of its choices, and what each mistake lost.

Places across it are percentages, so it fills any width and its text keeps its size.
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from domino_history.analysis.review.verdicts import Verdict
from domino_history.render.markup import Markup, element
from domino_history.text import say

TOP, BOTTOM, HEIGHT = 22, 112, 144  # pixels
MARGIN = 12  # per cent of the width, for the scale
MOST_LABELS = 10
LOSS = "var(--domino-accent, #d0472f)"


def course_svg(
    moves: Sequence[Verdict],
    count: int,
    chosen: Verdict | None = None,
    control: Callable[[Verdict], Mapping[str, object]] = lambda _: {},
) -> Markup:
    """With room for `count` choices, of which these are the first. `control` gives each one's column its attributes."""
    befores = [each.expected + each.cost.mean for each in moves]
    low, high = min(0, *(each.expected for each in moves)), max(0, *befores)
    width = (100 - MARGIN) / count

    def x(index: float) -> str:
        return f"{MARGIN + (index + 0.5) * width:.1f}%"

    def y(points: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * ((points - low) / (high - low) if high > low else 0.5), 1)

    def column(index: int, verdict: Verdict) -> Markup:
        at, colour = x(index), LOSS if verdict.is_mistake else None
        shade = 0.1 if verdict is chosen else 0
        is_labelled = verdict is chosen or index % (1 + (count - 1) // MOST_LABELS) == 0
        return element(
            "g",
            element("rect", x=x(index - 0.5), width=f"{width:.1f}%", height=HEIGHT, rx=6, fill_opacity=shade),
            _line(at, y(befores[index]), at, y(verdict.expected), colour, 5 if colour else 2),
            element("circle", cx=at, cy=y(verdict.expected), r=4.5, style=colour and f"fill:{colour}"),
            is_labelled and element("text", verdict.step, x=at, y=HEIGHT - 8, text_anchor="middle"),
            **control(verdict),
        )

    marks = [0, *(points for points in (low, high) if abs(y(points) - y(0)) > 12)]
    scale = (
        element("text", signed(points), x=f"{MARGIN - 1}%", y=y(points) + 4, text_anchor="end") for points in marks
    )
    links = (
        _line(x(index), y(one.expected), x(index + 1), y(befores[index + 1]))
        for index, (one, _) in enumerate(pairwise(moves))
    )
    values = [say("review.chart.point", step=each.step, points=signed(each.expected)) for each in moves]
    return element(
        "svg",
        _line(f"{MARGIN}%", y(0), "100%", y(0), width=1, stroke_dasharray="3 4", opacity=0.6),
        scale,
        links,
        (column(index, verdict) for index, verdict in enumerate(moves)),
        width="100%",
        height=HEIGHT,
        fill="currentColor",
        font_size=12,
        role="img",
        aria_label=say("review.chart.label", values=values),
    )


def signed(points: float) -> str:
    return say("review.signed", points=points, places=abs(points) < 10, fine=abs(points) < 1) if points else "0"


def _line(x1: str, y1: float, x2: str, y2: float, colour: str | None = None, width: int = 2, **more: object) -> Markup:
    style = f"stroke:{colour or 'currentColor'}"
    return element("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke_width=width, style=style, **more)
