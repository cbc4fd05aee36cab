"""A game's sample hands as replays, the index of them all, and the same viewer for a reader's own records."""

from functools import partial

from docutils import nodes

from domino_history.analysis.solver import turning_points
from domino_history.records.identify import identify
from domino_history.records.samples import Sample, samples
from domino_history.render.evidence import cited_sentence
from domino_history.render.markup import Markup, element, joined
from domino_history.render.viewer import Viewer
from domino_history.rules import Game, Rule, Ruleset
from domino_history.sphinxext.directives.app import APP_ASSETS
from domino_history.sphinxext.directives.embed_code import embed_code
from domino_history.sphinxext.hands import samples_of
from domino_history.sphinxext.markup import cite, link, render, rule_anchor
from domino_history.sphinxext.registry import BookDirective, Output, directive
from domino_history.text import say
from domino_history.web.storage.links import play_link

VIEWER_ASSETS = ("viewer.css", "viewer.js")


@directive("hand", arguments=1, assets=VIEWER_ASSETS)
def _hand(call: BookDirective) -> Output:
    """A sample hand's own page."""
    sample = samples()[call.arguments[0]]
    return [call.render(sample=sample), viewer(sample, call.all_games), embed_code(call, sample)]


@directive("record", assets=(*APP_ASSETS, *VIEWER_ASSETS, "play/record.css", "play/review.css", "play/dating.css"))
def _record(call: BookDirective) -> Output:
    """The viewer for any record, which Python draws in the reader's browser."""
    return call.render()


@directive("replays", assets=("viewer.css",))
def _replays(call: BookDirective) -> Output:
    return call.render(samples=[sample for game in call.all_games for sample in samples_of(game)])


def viewer(sample: Sample, games: list[Game]) -> nodes.Node:
    ruleset, hands = sample.match.ruleset, sample.match.hands
    solved = {hand.number: turning_points(hand) for hand in hands if ruleset.sides == 2}
    points = {number: found.points for number, found in solved.items()}
    links = (
        link(f"/play.html{play_link(sample.match)}", say("viewer.link.play-on"), class_="domino-button dh-play-on"),
        link("/record.html", say("viewer.link.review"), class_="domino-button dh-review"),
        element("a", say("viewer.link.move"), class_="dh-permalink", href=f"#hand-{sample.id}", data_copy_link=True),
    )
    html = Viewer(hands, len(hands), sample.id, partial(_explained, ruleset), points).html(sample.record.title, links)
    replay = render(
        "replay",
        sample=sample,
        is_target=True,
        ruleset=ruleset,
        viewer=Markup(html.replace("'", "&#39;")),  # as a template writes them, so that they are curled
        solved=solved,
        others=[fit for fit in identify(sample.record, games).fits if fit.name != ruleset.name],
    )
    replay["hand"] = sample.id  # by which `EmbedReplays` finds it
    return replay


def _explained(ruleset: Ruleset, rule: Rule) -> Markup:
    label = link(rule_anchor(ruleset.name, rule.name), rule.term.label) if rule in list(ruleset) else rule.term.label
    return joined(element("b", label, "."), " ", cited_sentence(rule, cite))
