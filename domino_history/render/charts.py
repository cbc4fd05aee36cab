"""Measured figures as bars and dots. The words are HTML and not a picture, so they keep their size on any screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from domino_history.analysis.figures import Figure
from domino_history.analysis.studies.effects import Measured
from domino_history.analysis.studies.metrics import PER, Metric, difference
from domino_history.render.markup import Markup, element
from domino_history.text import say


@dataclass(frozen=True)
class Row:
    label: str
    figures: Sequence[Figure]
    """One for each of the chart's metrics."""
    note: object = None
    """What the figures rest on, as text or markup."""
    against: "Row | None" = None
    """The row from which this one is a change."""
    trends: Sequence[int] = ()
    """Which way each figure moved, where a study has judged that. Otherwise the two intervals decide."""


@dataclass(frozen=True)
class Group:
    rows: Sequence[Row]
    heading: object = None


@dataclass(frozen=True)
class Scale:
    """One for each column, shared by all its rows. Shares run to 100%, and ratios start from level."""

    start: float
    origin: float
    stop: float

    @staticmethod
    def of(metric: Metric, figures: Sequence[Figure]) -> "Scale":
        origin = 1.0 if metric.kind == "ratio" else 0.0
        stop = 1.0 if metric.share else max([origin + 1, *(figure.high for figure in figures)])
        return Scale(min([origin, *(figure.low for figure in figures)]), origin, stop)

    def span(self, name: str, one: float, other: float) -> str:
        """Two custom properties, from which the style sheet draws a bar without an element of its own."""
        left, width, whole = min(one, other) - self.start, abs(one - other), self.stop - self.start
        return f"--{name}-left:{left / whole:.1%};--{name}-width:{width / whole:.1%};"


def chart_html(title: str, metrics: Sequence[Metric], groups: Sequence[Group], caveat: str = "") -> Markup:
    """A row for each game and a column for each metric, with the numbers and their intervals in a table beneath."""
    rows = [row for group in groups for row in group.rows]
    scales = [Scale.of(metric, [row.figures[index] for row in rows]) for index, metric in enumerate(metrics)]
    heads = (element("span", m.label, title=say("play.chart.meaning", meaning=m.meaning)) for m in metrics)
    head = element("div", element("div", heads, class_="dc-cells"), class_="dc-head", aria_hidden="true")
    bars = []
    for group in groups:
        bars.append(group.heading and element("p", group.heading, class_="dc-heading"))
        bars.append(element("ul", (_row(row, metrics, scales) for row in group.rows)))
    return element(
        "figure",
        element("figcaption", title),
        caveat and element("p", caveat, class_="dc-caveat"),
        element("div", head, bars),  # the sticky headings go no further than this
        element("details", element("summary", say("play.chart.numbers")), _table(title, metrics, groups)),
        class_="domino-chart",
    )


def _row(row: Row, metrics: Sequence[Metric], scales: Sequence[Scale]) -> Markup:
    befores = row.against.figures if row.against else [None] * len(metrics)
    trends = row.trends or [
        metric.trend(before, figure) if before else 0
        for metric, before, figure in zip(metrics, befores, row.figures, strict=True)
    ]
    cells = map(_cell, (metric.label for metric in metrics), metrics, scales, row.figures, befores, trends)
    return element(
        "li",
        element("div", element("b", row.label), " ", row.note and element("small", row.note), class_="dc-label"),
        element("div", cells, class_="dc-cells"),
        class_="dc-change" if row.against else None,
    )


def _cell(
    label: str, metric: Metric, scale: Scale, figure: Figure, before: Figure | None, moved: int, note: object = None
) -> Markup:
    spoken = say("play.chart.moved", up=moved > 0, before=metric.written(before.mean)) if before and moved else ""
    bars = scale.span("bar", scale.origin, figure.mean) + scale.span("interval", figure.low, figure.high)
    return element(
        "div",
        element("span", f"{label}: ", class_="visually-hidden"),
        metric.written(figure.mean),
        moved != 0 and element("span", "▲" if moved > 0 else "▼", class_="dc-arrow", aria_hidden="true"),
        spoken and element("span", f"{spoken}. ", class_="visually-hidden"),
        note,
        class_="dc-moved" if moved else None,
        style=bars,
    )


def before_and_after(
    rows: Sequence[tuple[Metric, str, str]],
    games: Mapping[str, Measured],
    trends: Mapping[str, int],
    *,
    is_marked: bool,
) -> Markup:
    """A row for each metric, with its label and meaning, and a column for each game, whose figures may be yet to come.

    If it `is_marked`, a row has the last game's figure in its `data-` attributes.
    """

    def line(metric: Metric, label: str, meaning: str) -> Markup:
        first, *_ = figures = [game.figures.get(metric.name) for game in games.values()]
        scale, moves = Scale.of(metric, [each for each in figures if each]), (0, trends.get(metric.name, 0))
        cells = (
            _cell(game, metric, scale, figure, first, moved, element("small", " ", _interval(metric, figure)))
            if figure
            else element("div", say("measuring.waiting"), element("small", "\N{NO-BREAK SPACE}"))
            for game, figure, moved in zip(games, figures, moves, strict=False)
        )
        last = figures[-1] if is_marked else None
        return element(
            "li",
            element("div", element("b", label), " ", element("small", meaning), class_="dc-label"),
            element("div", cells, class_="dc-cells"),
            data_figure=metric.name,
            **{f"data_{part}": number for part, number in (last._asdict() if last else {}).items()},
        )

    heads = element("div", (element("span", label) for label in games), class_="dc-cells")
    head = element("div", heads, class_="dc-head", aria_hidden="true")
    return element("div", head, element("ul", (line(*row) for row in rows)), class_="domino-chart dc-paired")


def pictogram(metric: Metric, figures: Mapping[str, Figure | None]) -> Markup:
    """Each figure as dots that can be counted, ten to a row: so many in 100, so many for every 10, or just so many."""
    means = [figure.mean if figure else 0 for figure in figures.values()]
    unit = 1
    while round(max(means) * PER[metric.kind] / unit) > 100:
        unit *= 10

    def dots(count: int, **style: object) -> Markup:
        return element("path", d="".join(f"M{at % 10}.5 {9 - at // 10}.5h0" for at in range(count)), **style)

    def square(label: str, mean: float, number: str) -> Markup:
        solid = dots(round(mean * PER[metric.kind] / unit), stroke_width=0.8, class_="dc-solid")
        picture = element("svg", dots(100, stroke_width=0.18), solid, viewBox="0 0 10 10", aria_hidden="true")
        shown = element("b", number if figures[label] else say("measuring.waiting"))
        return element("div", picture, len(figures) > 1 and label, " ", shown)

    caption = say(f"measuring.picture.{metric.name}"), say("measuring.each-dot", many=unit > 1, unit=unit)
    squares = map(square, figures, means, metric.plainly(*means))
    return element("figure", squares, element("figcaption", caption), class_="domino-dots")


def _interval(metric: Metric, figure: Figure) -> str:
    low, high = (metric.written(part, fine=True) for part in (figure.low, figure.high))
    return say("play.exact") if figure.low == figure.high else say("common.span", first=low, last=high)


def _table(title: str, metrics: Sequence[Metric], groups: Sequence[Group]) -> Markup:
    def cell(metric: Metric, figure: Figure, before: Figure | None) -> Markup:
        mean, lines = metric.written(figure.mean, fine=True), [_interval(metric, figure)]
        if before and before != figure:
            change, least, most = map(metric.written_change, difference(before, figure))
            lines += [say("play.chart.change", change=change, share=metric.share)]
            lines += [f"({say('common.span', first=least, last=most)})"]
        return element("td", mean, (element("small", " ", line) for line in lines))

    def line(row: Row) -> Markup:
        befores = row.against.figures if row.against else [None] * len(metrics)
        return element("tr", element("th", row.label, scope="row"), map(cell, metrics, row.figures, befores))

    def body(group: Group) -> Markup:
        heading = element("th", element("span", group.heading), scope="rowgroup", colspan=len(metrics) + 1)
        return element("tbody", group.heading and element("tr", heading), map(line, group.rows))

    labels = (say("play.chart.game"), *(metric.label for metric in metrics))
    head = element("tr", (element("th", label, scope="col") for label in labels))
    table = element("table", element("thead", head), map(body, groups))
    return element("div", table, class_="domino-scroll", tabindex=0, role="region", aria_label=title)
