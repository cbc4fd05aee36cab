"""Measured figures within a sentence. A word that they belie fails the build."""

import re
from itertools import pairwise

from docutils import nodes
from sphinx.application import Sphinx

from domino_history.analysis.figures import Figure
from domino_history.analysis.studies.changes import Change
from domino_history.analysis.studies.metrics import Metric, check_alike, direction, metric_named
from domino_history.errors import UsageError, quoted
from domino_history.render.markup import Markup, element, joined
from domino_history.rules import Ruleset
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.markup import badge, game_anchor, link, raw
from domino_history.sphinxext.measures.aliases import games_for, ruleset_for
from domino_history.sphinxext.measures.store import SEED, figure
from domino_history.sphinxext.roles import Role, halves

#: Figures are "about the same" if the larger exceeds the smaller by no more than this fraction.
CLOSE = 0.08


def _measured(role: Role) -> nodes.Node:
    """`blocked: GAME` gives `44%`."""
    name, game = role.halves("metric: game")
    metric = metric_named(name)
    return raw(_shown(role, metric, figure(metric, ruleset_for(role.env, game))))


def _effect(role: Role) -> nodes.Node:
    """`blocked: GAME > GAME` gives `falls from 44% to 29%`, with a badge if the change is one that we supplied."""
    name, games = role.halves("metric: game > game")
    one, _, other = games.partition(" > ")
    metric, change = metric_named(name), Change(ruleset_for(role.env, one), ruleset_for(role.env, other))
    before, after = _compared(metric, [change.before, change.after])
    words: list[object] = ["stays at about "]
    if moved := metric.trend(before, after):
        words = ["rises" if moved > 0 else "falls", " from ", _shown(role, metric, before), " to "]
    badges = Markup(" and ".join(map(badge, change.supplied)))
    return raw(joined([words, _shown(role, metric, after), bool(badges) and [" (on ", badges, " rules)"]]))


def _holds(role: Role) -> nodes.Node:
    """`less often <blocked: GAME > GAME ~ GAME; ...>` gives the words, if the figures bear them out."""
    for statement in role.target.split(";"):
        name, chain = halves(statement, "metric: game > game")
        metric, parts = metric_named(name), re.split(r" ([>~]) ", chain)
        if len(parts) < 3:
            raise UsageError(f"{quoted(chain)} compares nothing")
        figures = _compared(metric, [ruleset_for(role.env, game) for game in parts[::2]])
        for sign, (one, other) in zip(parts[1::2], pairwise(figures), strict=True):
            close = abs(one.mean - other.mean) <= CLOSE * min(one.mean, other.mean)
            if not (close if sign == "~" else direction(one, other) < 0):
                found = ", ".join(metric.written(each.mean, fine=True) for each in figures)
                raise UsageError(f"the figures do not bear out {quoted(role.title)}: '{name}: {chain}' is {found}")
    return nodes.Text(role.title)


def _compared(metric: Metric, rulesets: list[Ruleset]) -> list[Figure]:
    """The figures of games that are set side by side. Only a game beside itself may change its number of players."""
    for one, other in pairwise(rulesets):
        check_alike(metric, one, other)
        if one.players != other.players and one.name != other.name:
            raise UsageError(f"{one.label} is for {one.players} players, and {other.label} for {other.players}")
    return [figure(metric, ruleset) for ruleset in rulesets]


def _extreme(role: Role) -> nodes.Node:
    """`most: blocked for 2` or `least: blocked for 2` gives that one of the archive's games for two, and its figure."""
    if not (parts := re.fullmatch(r"(most|least): (\S+) for ([0-9]+)", " ".join(role.target.split()))):
        raise UsageError(f"{quoted(role.target)} is not like 'most: metric for 2' or 'least: metric for 2'")
    which, metric, rulesets = parts[1], metric_named(parts[2]), games_for(int(parts[3]))
    figures = dict(zip((ruleset.game for ruleset in rulesets), _compared(metric, rulesets), strict=True))
    game = sorted(figures, key=figures.__getitem__)[-1 if which == "most" else 0]
    return raw(joined([link(game_anchor(game.name), game.title), " (", _shown(role, metric, figures[game]), ")"]))


def _method(role: Role) -> nodes.Node:
    """A metric's name gives the play behind it, and `seed` gives the seed."""
    return nodes.Text(str(SEED if role.target == "seed" else metric_named(role.target).experiment))


def _shown(role: Role, metric: Metric, found: Figure) -> Markup:
    use_assets(role.env, "measures.css")
    low, high = (metric.written(bound, fine=True) for bound in (found.low, found.high))
    return element("span", metric.written(found.mean), class_="domino-figure", title=f"95% interval: {low} to {high}")


def setup(app: Sphinx) -> None:
    roles = {"measured": _measured, "effect": _effect, "holds": _holds, "extreme": _extreme, "method": _method}
    for name, make in roles.items():
        app.add_role(name, Role(make))
