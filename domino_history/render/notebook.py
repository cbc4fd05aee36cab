"""Rulesets, hands, matches and comparisons as HTML that needs nothing from the page around it."""

from domino_history.engine import Hand, Match
from domino_history.render.looks import impression
from domino_history.render.markup import Markup, element
from domino_history.render.scores import hand_sheet, match_sheet, sheet_html
from domino_history.render.svg import hand_svg, line_svg, pool_svg, set_svg
from domino_history.rules import Rule, Ruleset
from domino_history.rules.comparison import Comparison, Row
from domino_history.words import counted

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
)


def ruleset_html(ruleset: Ruleset) -> Markup:
    game = ruleset.game
    rows = (
        element("tr", element("th", rule.term.label, scope="row"), element("td", rule.sentence, _source(rule)))
        for rule in ruleset
    )
    readings = [element("li", element("code", r.name), f": {r.summary}") for r in game.readings.values()]
    return _framed(
        f"{game.title}, {game.date}",
        element("p", element("code", ruleset.label), " ", game.summary),
        game.reconstruction and element("p", element("strong", "A reconstruction. "), game.reconstruction),
        set_svg(ruleset.numbers, game.look),
        element("small", impression(game.look)),
        element("table", rows),
        readings and [element("strong", "Readings"), element("ul", readings)],
    )


def hand_html(hand: Hand) -> Markup:
    """The position as it stands, with every hand face up, the moves, and the score."""
    ruleset, look = hand.ruleset, hand.ruleset.game.look
    seats = [
        element("div", element("small", f"Seat {seat}"), hand_svg(hand.holding(seat), look)) for seat in hand.seats
    ]
    if hand.outcome.pool:
        seats.append(element("div", element("small", f"Pool: {hand.outcome.pool}"), pool_svg(hand.outcome.pool)))
    story = element("ul", (element("li", event.tell(ruleset)) for event in hand.events))
    sheet = hand_sheet(hand)
    return _framed(
        f"Hand {hand.number} of {ruleset.label}",
        line_svg(ruleset, hand.line),
        element("div", seats, class_="dh-seats"),
        element("small", impression(look)),
        not hand.over and element("p", f"Seat {hand.turn} is to move: {', '.join(map(str, hand.legal_moves))}."),
        element("details", element("summary", counted(len(hand.moves), "move")), story),
        bool(sheet.items) and sheet_html(sheet, _source),
    )


def match_html(match: Match) -> Markup:
    """The score of every hand, and the last one in full."""
    return _framed(
        f"A match of {match.ruleset.label}: {counted(len(match.hands), 'hand')}",
        sheet_html(match_sheet(match)),
        [hand_html(hand) for hand in match.hands[-1:]],
    )


def comparison_html(comparison: Comparison) -> Markup:
    labels = [ruleset.label for ruleset in comparison.rulesets]
    headings = ["Rule", *labels, "The difference"]
    return _framed(
        "The rules compared" + (", on evidence alone" if comparison.evidence_only else ""),
        comparison.caveat and element("p", comparison.caveat),
        element(
            "table",
            element("thead", element("tr", (element("th", heading, scope="col") for heading in headings))),
            element("tbody", (_compared(row, labels) for row in comparison.rows)),
        ),
    )


def _compared(row: Row, labels: list[str]) -> Markup:
    cells = (
        element("td", rule.value.brief, element("small", rule.standing), title=f"{rule.sentence} ({rule.provenance})")
        if rule
        else element("td", "–")
        for rule in row.cells
    )
    return element("tr", element("th", row.term.label, scope="row"), cells, element("td", row.phrase(labels)))


def _source(rule: Rule) -> Markup:
    return element("small", rule.provenance)


def _framed(title: str, *content: object) -> Markup:
    # The last two classes keep MathJax from reading a user's dollar signs as formulas.
    classes = "dh-notebook tex2jax_ignore mathjax_ignore"
    return element("div", element("style", _STYLE), element("p", element("strong", title)), content, class_=classes)
