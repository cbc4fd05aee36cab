"""Charts of measured figures. Each directive takes the metrics as its argument, and a `title`."""

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx

from domino_history.analysis.studies.changes import Change, in_play, one_at_a_time, setting, supplied
from domino_history.analysis.studies.metrics import Metric, check_alike, metric_named
from domino_history.archive.gaps import Gap, gaps
from domino_history.archive.sources import Status
from domino_history.errors import UsageError, quoted
from domino_history.render.charts import Group, Row, chart_html
from domino_history.render.markup import element, joined
from domino_history.rules import VOCABULARY, Rule, Ruleset, library
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.markup import BookDirective, badge, link, raw
from domino_history.sphinxext.measures.aliases import games_for, ruleset_for
from domino_history.sphinxext.measures.store import figure
from domino_history.text import listed


class Chart(BookDirective):
    """A line is `Label <game>`. One that begins with `>` is a change from the last that does not.

    Games for different numbers of players may share a chart only for metrics that are alike, and it then says so.
    """

    required_arguments = 1
    has_content = True
    option_spec: ClassVar = {"title": directives.unchanged_required, "players": directives.positive_int}

    def make(self) -> list[nodes.Node]:
        use_assets(self.env, "measures.css")
        self.shown: list[Ruleset] = []
        groups = list(self.groups())
        for metric, pair in product(self.metrics, pairwise(self.shown)):
            check_alike(metric, *pair)
        counts = list(dict.fromkeys(ruleset.players for ruleset in self.shown))
        caveat = f"These rows are for different numbers of players, {listed(counts)}, and that alone moves the figures."
        return [raw(chart_html(self.options.get("title", ""), self.metrics, groups, caveat * (len(counts) > 1)))]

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
            raise UsageError("say how many play, as in ':players: 2'")
        return int(self.options["players"])

    def lines(self) -> Iterator[tuple[str, Ruleset]]:
        for line in filter(None, self.content):
            if not (parts := re.fullmatch(r"(.+) <(.+)>", line.strip())):
                raise UsageError(f"{quoted(line)} is not like 'Label <game>'")
            yield parts[1], ruleset_for(self.env, parts[2])

    def row(self, label: str, ruleset: Ruleset, before: Ruleset | None = None) -> Row:
        self.shown.append(ruleset)
        figures = [figure(metric, ruleset) for metric in self.metrics]
        if before:
            return Row(label, figures, _grounds(Change(before, ruleset)), self.row("", before))
        teams = "In two teams. " * (ruleset.sides != ruleset.players)
        return Row(label, figures, teams + _tally("Rules", supplied(in_play(ruleset).values())))


class Path(Chart):
    """From the first game to each of the others in turn, one rule at a time. A later label heads its stretch."""

    def groups(self) -> Iterator[Group]:
        (label, now), *goals = self.lines()
        yield Group([self.row(label, now)])
        for heading, goal in goals:
            rows = []
            for step in one_at_a_time(now, goal):
                name = next(each.name for each in Change(now, step).rules if each.before and each.after)
                value = setting(step, name)
                rows.append(self.row(f"{VOCABULARY[name].label} → {value[0].lower()}{value[1:]}", step, now))
                now = step
            yield Group(rows, heading)


class Gaps(Chart):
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
                yield self.row(f"Reading {name}", read, game.ruleset(players))


class UnmeasuredGaps(BookDirective):
    """The gaps in the rules that have no reading."""

    def make(self) -> list[nodes.Node]:
        others = [link(f"gap-{gap.id}", gap.title) for gap in gaps().values() if gap.rules and not gap.readings]
        said = joined(["Other gaps have no reading to measure: ", [(other, " ") for other in others]])
        return [nodes.paragraph("", "", raw(said), classes=["domino-small"])] if others else []


class Games(Chart):
    """All the archive's games that allow this many `players`, by date."""

    def groups(self) -> Iterator[Group]:
        rulesets = games_for(self.players)
        yield Group([self.row(f"{each.game.title} ({each.game.date})", each) for each in rulesets])


def _grounds(change: Change) -> object:
    """How the changed values are known, on each side; and how much of the rest we supplied."""

    def badges(rules: list[Rule | None]) -> object:
        return [(badge(status), " ") for status in dict.fromkeys(rule.status for rule in rules if rule)]

    before = badges([each.before for each in change.rules])
    after = badges([each.after for each in change.rules])
    rest = _tally("Other rules", change.supplied_around)
    return joined([before != after and [before, "→ "], after, rest and element("span", rest, class_="dc-rest")])


def _tally(what: str, rules: dict[Status, list[Rule]]) -> str:
    return f"{what}: {listed([f'{len(each)} {status}' for status, each in rules.items()])}" if rules else ""


def setup(app: Sphinx) -> None:
    for name, directive in {"chart": Chart, "chart-path": Path, "chart-gaps": Gaps, "chart-games": Games}.items():
        app.add_directive(f"domino-{name}", directive)
    app.add_directive("domino-unmeasured-gaps", UnmeasuredGaps)
