"""Measured figures within a sentence. A word that they contradict fails the build."""

import re
from itertools import pairwise

from docutils import nodes

from domino_history.analysis.figures import Figure
from domino_history.analysis.studies.changes import Change
from domino_history.analysis.studies.metrics import BOOK_SEED, Metric, check_alike, direction, metric_named
from domino_history.errors import UsageError
from domino_history.render.evidence import badge
from domino_history.render.markup import Markup, element, joined, say_html
from domino_history.rules import Ruleset
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.fragments import fragment
from domino_history.sphinxext.markup import game_anchor, link
from domino_history.sphinxext.measures.aliases import games_for, ruleset_for
from domino_history.sphinxext.measures.cache import figure
from domino_history.sphinxext.registry import BookRole, role, split_at_colon
from domino_history.text import commas, say

#: Figures are "about the same" if the larger exceeds the smaller by no more than this fraction.
CLOSE = 0.08


@role("measured")
def _measured(call: BookRole) -> nodes.Node:
    """`blocked: GAME` gives `44%`."""
    name, game = split_at_colon(call.target, "metric: game")
    metric = metric_named(name)
    return fragment(_figure_html(call, metric, figure(metric, ruleset_for(call.env, game))))


@role("effect")
def _effect(call: BookRole) -> nodes.Node:
    """`blocked: GAME > GAME` gives `falls from 44% to 29%`, with a badge if the change is one that we supplied."""
    name, games = split_at_colon(call.target, "metric: game > game")
    one, _, other = games.partition(" > ")
    metric, change = metric_named(name), Change(ruleset_for(call.env, one), ruleset_for(call.env, other))
    before, after = _compared(metric, [change.before, change.after])
    moved, statuses = metric.trend(before, after), [*map(badge, change.supplied)]
    figures = {"before": _figure_html(call, metric, before), "after": _figure_html(call, metric, after)}
    return fragment(say_html("site.measure.effect", moved=moved, rises=moved > 0, statuses=statuses, **figures))


@role("holds")
def _holds(call: BookRole) -> nodes.Node:
    """`less often <blocked: GAME > GAME ~ GAME; ...>` gives the words, if the figures bear them out."""
    for statement in call.target.split(";"):
        name, chain = split_at_colon(statement, "metric: game > game")
        metric, parts = metric_named(name), re.split(r" ([>~]) ", chain)
        if len(parts) < 3:
            raise UsageError(say("site.mistake.no-comparison", text=chain))
        figures = _compared(metric, [ruleset_for(call.env, game) for game in parts[::2]])
        for sign, (one, other) in zip(parts[1::2], pairwise(figures), strict=True):
            close = abs(one.mean - other.mean) <= CLOSE * min(one.mean, other.mean)
            if not (close if sign == "~" else direction(one, other) < 0):
                found = commas(metric.written(each.mean, fine=True) for each in figures)
                raise UsageError(say("site.mistake.untrue", words=call.title, measure=name, games=chain, figures=found))
    return nodes.Text(call.title)


def _compared(metric: Metric, rulesets: list[Ruleset]) -> list[Figure]:
    """The figures of games that are set side by side. Only a game beside itself may change its number of players."""
    for one, other in pairwise(rulesets):
        check_alike(metric, one, other)
        if one.players != other.players and one.name != other.name:
            raise UsageError(say("site.mistake.different-players", one=one, other=other))
    return [figure(metric, ruleset) for ruleset in rulesets]


@role("extreme")
def _extreme(call: BookRole) -> nodes.Node:
    """`most: blocked for 2` or `least: blocked for 2` gives that one of the archive's games for two, and its figure."""
    if not (parts := re.fullmatch(r"(most|least): (\S+) for ([0-9]+)", " ".join(call.target.split()))):
        examples = ["'most: metric for 2'", "'least: metric for 2'"]
        raise UsageError(say("site.mistake.syntax", text=call.target, examples=examples))
    which, metric, rulesets = parts[1], metric_named(parts[2]), games_for(int(parts[3]))
    figures = dict(zip((ruleset.game for ruleset in rulesets), _compared(metric, rulesets), strict=True))
    game = sorted(figures, key=figures.__getitem__)[-1 if which == "most" else 0]
    shown = _figure_html(call, metric, figures[game])
    return fragment(joined([link(game_anchor(game.name), game.title), " (", shown, ")"]))


@role("method")
def _method(call: BookRole) -> nodes.Node:
    """A metric's name gives the play behind it, and `seed` gives the seed."""
    return nodes.Text(str(BOOK_SEED if call.target == "seed" else metric_named(call.target).experiment))


def _figure_html(call: BookRole, metric: Metric, found: Figure) -> Markup:
    use_assets(call.env, "measures.css")
    low, high = (metric.written(bound, fine=True) for bound in (found.low, found.high))
    interval = say("site.measure.interval", low=low, high=high)
    return element("span", metric.written(found.mean), class_="domino-figure", title=interval)
