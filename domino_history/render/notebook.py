"""Rulesets, hands, matches and comparisons as HTML that needs nothing from the page around it."""

from functools import partial

from domino_history.engine import UNSEEN, Hand, Match
from domino_history.render.looks import impression
from domino_history.render.markup import Markup, element, say_html
from domino_history.render.scores import hand_sheet, match_sheet, sheet_html
from domino_history.render.svg import pieces_svg, pool_svg, set_svg, table_svg
from domino_history.render.text import is_uncounted
from domino_history.rules import Rule, Ruleset
from domino_history.rules.comparison import Comparison, Row
from domino_history.text import commas, say

# Colours are inherited, so that it follows the notebook's theme.
_STYLE = Markup(
    ".dh-notebook{max-width:60em;overflow-x:auto}"
    ".dh-notebook table{border-collapse:collapse;table-layout:auto;margin:.8em 0}"
    ".dh-notebook :is(th,td,caption){text-align:left;vertical-align:top;padding:.3em .6em;color:inherit}"
    ".dh-notebook tr{border-bottom:1px solid #8885}"
    ".dh-notebook small{display:block;opacity:.8;font-weight:normal}"
    ".dh-notebook .dh-sheet td{text-align:right}"
    ".dh-notebook .dh-sheet tbody th{font-weight:normal}"
    ".dh-notebook .dh-seats{display:flex;flex-wrap:wrap;gap:.6em 2em;margin:.6em 0}"
    ".dh-notebook .review-position{display:flex;flex-wrap:wrap;gap:.6em 2em;margin:.6em 0}"
    ".dh-notebook .review-position>*{flex:1 1 20em;min-width:0}"
)
_strong = partial(element, "strong")


def ruleset_html(ruleset: Ruleset) -> Markup:
    game = ruleset.game
    rows = (
        element("tr", element("th", rule.term.label, scope="row"), element("td", rule.sentence, _source(rule)))
        for rule in ruleset
    )
    readings = [element("li", element("code", r.name), f": {r.summary}") for r in game.readings.values()]
    return framed(
        f"{game.title}, {game.date}",
        element("p", element("code", ruleset.label), " ", game.summary),
        game.reconstruction and element("p", say_html("play.reconstruction", label=_strong, text=game.reconstruction)),
        set_svg(ruleset.pieces, ruleset),
        element("small", impression(ruleset)),
        element("table", rows),
        readings and [_strong(say("play.readings")), element("ul", readings)],
    )


def hand_html(hand: Hand) -> Markup:
    """The position as it stands, with every piece that was seen face up, the moves, and the score."""
    ruleset = hand.ruleset
    pool, moves = hand.outcome.pool, UNSEEN not in hand.holding(hand.turn) and commas(hand.legal_moves)
    pictures = []
    for seat, name in enumerate(hand.names, 1):
        held = say("play.not-shown") if is_uncounted(hand, seat) else pieces_svg(hand.holding(seat), ruleset)
        pictures.append((name, held))
        if discards := hand.discards(seat):
            pictures.append((say("play.notebook.discards", who=hand.called(seat)), pieces_svg(discards, ruleset)))
    if pool:
        pictures.append((say("play.notebook.pool", count=pool), pool_svg(pool)))
    seats = (element("div", element("small", label), picture) for label, picture in pictures)
    events = element("ul", (element("li", event.tell(ruleset, hand.names)) for event in hand.events))
    sheet, to_move = hand_sheet(hand), say("play.notebook.to-move", name=hand.names[hand.turn - 1], moves=moves)
    return framed(
        say("play.notebook.hand", number=hand.number, game=ruleset.label),
        table_svg(hand),
        element("div", seats, class_="dh-seats"),
        element("small", impression(ruleset)),
        not hand.over and hand.leader_is_known and element("p", to_move),
        element("details", element("summary", say("play.notebook.moves", count=len(hand.moves))), events),
        bool(sheet.items) and sheet_html(sheet, _source),
    )


def match_html(match: Match) -> Markup:
    """The score of every hand, and the last one in full."""
    return framed(
        say("play.notebook.match", game=match.ruleset.label, count=len(match.hands)),
        sheet_html(match_sheet(match)),
        [hand_html(hand) for hand in match.hands[-1:]],
    )


def comparison_html(comparison: Comparison) -> Markup:
    labels = [ruleset.label for ruleset in comparison.rulesets]
    headings = [say("common.rule"), *labels, say("play.notebook.comparison.difference")]
    return framed(
        say("play.notebook.comparison.title", evidence=comparison.evidence_only),
        comparison.caveat and element("p", comparison.caveat),
        element(
            "table",
            element("thead", element("tr", (element("th", heading, scope="col") for heading in headings))),
            element("tbody", (_compared(row, labels) for row in comparison.rows)),
        ),
    )


def _compared(row: Row, labels: list[str]) -> Markup:
    def cell(rule: Rule) -> Markup:
        status = element("small", rule.status_label)
        return element("td", rule.value.brief, status, title=f"{rule.sentence} ({rule.provenance})")

    cells = (cell(rule) if rule else element("td", "–") for rule in row.cells)
    return element("tr", element("th", row.term.label, scope="row"), cells, element("td", row.phrase(labels)))


def _source(rule: Rule) -> Markup:
    return element("small", rule.provenance)


def framed(title: str, *content: object) -> Markup:
    # The last two classes keep MathJax from reading a user's dollar signs as formulas.
    classes = "dh-notebook tex2jax_ignore mathjax_ignore"
    return element("div", element("style", _STYLE), element("p", _strong(title)), content, class_=classes)
