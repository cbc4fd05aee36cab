"""Charts of measured figures. Each directive takes the metrics as its argument, and a `title`."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives

from domino_history.analysis.studies.changes import Change, in_play, one_at_a_time, supplied
from domino_history.analysis.studies.metrics import Metric, check_alike, metric_named
from domino_history.archive.gaps import Gap, gaps
from domino_history.archive.sources import Status
from domino_history.errors import UsageError
from domino_history.render.charts import Group, Row, chart_html
from domino_history.render.evidence import badge
from domino_history.render.markup import element, joined, say_html
from domino_history.rules import Rule, Ruleset, library
from domino_history.sphinxext.clauses import in_words
from domino_history.sphinxext.fragments import fragment
from domino_history.sphinxext.markup import lab_link, link
from domino_history.sphinxext.measures.aliases import games_for, ruleset_for
from domino_history.sphinxext.measures.cache import figure
from domino_history.sphinxext.registry import DIRECTIVES, BookDirective, Output, directive
from domino_history.text import say


class Chart(BookDirective):
    """A line is `Label <game>`. One that begins with `>` is a change from the last that does not.

    Games for different numbers of players may share a chart only for metrics that are alike, and it then says so.
    """

    required_arguments = 1
    has_content = True
    assets = ("measures.css",)
    option_spec: ClassVar = {"title": directives.unchanged_required, "players": directives.positive_int}

    def make(self) -> Output:
        self.shown: list[Ruleset] = []
        groups = list(self.groups())
        for metric, pair in product(self.metrics, pairwise(self.shown)):
            check_alike(metric, *pair)
        counts = list(dict.fromkeys(ruleset.players for ruleset in self.shown))
        caveat = say("site.measure.different-players", counts=counts) if len(counts) > 1 else ""
        return fragment(chart_html(self.options.get("title", ""), self.metrics, groups, caveat))

    def groups(self) -> Iterator[Group]:
        rows: list[Row] = []
        base = None
        for label, ruleset in self.lines():
            rows.append(self.row(label.lstrip("> "), ruleset, base if label.startswith(">") else None))
            base = base if label.startswith(">") else ruleset
        yield Group(rows)

    @property
    def metrics(self) -> list[Metric]:
        return list(map(metric_named, self.arguments[0].split()))

    @property
    def players(self) -> int:
        if "players" not in self.options:
            raise UsageError(say("site.mistake.no-players"))
        return int(self.options["players"])

    def lines(self) -> Iterator[tuple[str, Ruleset]]:
        for line in filter(None, self.content):
            if not (parts := re.fullmatch(r"(.+) <(.+)>", line.strip())):
                raise UsageError(say("site.mistake.syntax", text=line, examples=["'Label <game>'"]))
            yield parts[1], ruleset_for(self.env, parts[2])

    def row(self, label: str, ruleset: Ruleset, before: Ruleset | None = None) -> Row:
        self.shown.append(ruleset)
        figures = [figure(metric, ruleset) for metric in self.metrics]
        trial = lab_link(ruleset, say("lab.link.chart"), before, title=say("lab.link.row", label=label))
        if before:
            return Row(label, figures, [trial, " · ", _evidence_for(Change(before, ruleset))], self.row("", before))
        counts = _counts(supplied(in_play(ruleset).values()))
        note = say("site.measure.supplied", teams=ruleset.sides != ruleset.players, counts=counts)
        return Row(label, figures, [trial, " · ", note])


class PathChart(Chart):
    """From the first game to each of the others in turn, one rule at a time. A later label heads its stretch."""

    def groups(self) -> Iterator[Group]:
        (label, now), *goals = self.lines()
        yield Group([self.row(label, now)])
        for heading, goal in goals:
            rows = []
            for step in one_at_a_time(now, goal):
                rows.append(self.row(Change(now, step).label, step, now))
                now = step
            yield Group(rows, heading)


class GapsChart(Chart):
    """Each gap in the sources that has readings: its games as the archive plays them, then under each reading.

    It shows the readings that are usually played by this many `players`.
    """

    def groups(self) -> Iterator[Group]:
        for gap in gaps().values():
            if rows := list(self.rows(gap)):
                yield Group(rows, link(f"gap-{gap.id}", gap.title))

    def rows(self, gap: Gap) -> Iterator[Row]:
        players = self.players
        for game in map(library.game, gap.rulesets):
            readings = {name: game.ruleset(readings=[name]) for name in gap.readings if name in game.readings}
            if readings := {name: read for name, read in readings.items() if read.players == players}:
                yield self.row(game.title, game.ruleset(players))
            for name, read in readings.items():
                yield self.row(say("site.measure.reading", name=in_words(name)), read, game.ruleset(players))


class GamesChart(Chart):
    """All the archive's games that allow this many `players`, by date."""

    def groups(self) -> Iterator[Group]:
        rulesets = games_for(self.players)
        yield Group([self.row(say("book.game.date-last", game=each.game), each) for each in rulesets])


@directive("unmeasured-gaps")
def _unmeasured_gaps(call: BookDirective) -> Iterator[nodes.Node]:
    """The gaps in the rules that have no reading."""
    if links := [(link(f"gap-{gap.id}", gap.title), " ") for gap in gaps().values() if gap.rules and not gap.readings]:
        said = fragment(say_html("site.measure.unmeasured", gaps=joined(links)))
        yield nodes.paragraph("", "", said, classes=["domino-small"])


def _evidence_for(change: Change) -> object:
    """How the changed values are known, on each side; and how much of the rest we supplied."""

    def badges(rules: list[Rule | None]) -> object:
        return [(badge(status), " ") for status in dict.fromkeys(rule.status for rule in rules if rule)]

    before = badges([each.before for each in change.rules])
    after = badges([each.after for each in change.rules])
    counts = _counts(change.supplied_around)
    rest = counts and element("span", say("site.measure.others-supplied", counts=counts), class_="dc-rest")
    return joined([before != after and [before, "→ "], after, rest])


def _counts(rules: dict[Status, list[Rule]]) -> list[str]:
    return [say("book.status-count", count=len(each), status=status) for status, each in rules.items()]


DIRECTIVES.update({"chart": Chart, "chart-path": PathChart, "chart-gaps": GapsChart, "chart-games": GamesChart})
