"""A review in words and in HTML, for the terminal, a notebook and the browser."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from domino_history.analysis.review.deductions import Holding, shown_lacking, suit_names
from domino_history.analysis.review.reasons import in_words
from domino_history.analysis.review.verdicts import Verdict, mistakes
from domino_history.render.course import course_svg
from domino_history.render.layout import WIDE
from domino_history.render.markup import Markup, element, joined, unbroken
from domino_history.render.svg import pieces_svg, table_svg
from domino_history.rules import Ruleset
from domino_history.text import say

if TYPE_CHECKING:
    from domino_history.analysis.review.reviewing import Review

MOST_MISTAKES = 3  # that a review leads with
MOST_LIKELY, LIKELY = 4, 0.6  # how many of a seat's likely pieces are named, and how likely they must be


def amount(points: float, like: float | None = None) -> str:
    """To about two figures; or to as many places as `like` would have."""
    size = abs(points if like is None else like)
    return say("review.amount", points=points, fine=size < 1)


def summary(moves: Sequence[Verdict], ruleset: Ruleset) -> str:
    """Of one hand."""
    found = mistakes(moves)
    if not found:
        return say("review.summary.faultless", count=len(moves)) if moves else say("review.summary.no-choice")
    cost = amount(sum(each.cost.mean for each in found))
    return say("review.summary.mistakes", count=len(moves), mistakes=len(found), cost=cost, unit=unit(ruleset))


def unit(ruleset: Ruleset) -> str:
    return say("review.unit", counters=ruleset.in_counters)


def headline(verdict: Verdict) -> str:
    """`Move 9, 1-4: a mistake`."""
    return say("review.headline", step=verdict.step, played=verdict.played, grade=say(f"review.grade.{verdict.grade}"))


def cost(verdict: Verdict) -> str:
    """The best move, and by how much; nothing, if that was the move played."""
    if verdict.best == verdict.played:
        return ""
    mean, low, high = (amount(part, verdict.cost.mean) for part in verdict.cost)
    rivals = verdict.compared if verdict.position.line else ()
    best, points = in_words(verdict.compared[0], verdict.best, rivals), unit(verdict.position.ruleset)
    return say("review.cost", best=best, clear=verdict.grade != "close", mean=mean, unit=points, low=low, high=high)


def explanation(verdict: Verdict) -> str:
    return f"{cost(verdict)} {verdict.reason}".strip()


def deductions(holding: Holding, name: str) -> list[str]:
    """What was certain about a seat's pieces, and what was likely."""
    lacked = [suit for suit, chance in holding.suits.items() if not chance and suit not in holding.shown]
    certain = [piece for piece, chance in holding.pieces.items() if chance == 1]
    likely = [
        say("review.holds.chance", piece=piece, chance=percentage(chance))
        for piece, chance in holding.pieces.items()
        if LIKELY <= chance < 1
    ]
    told = [
        holding.shown and say("review.holds.shown", shown=shown_lacking(holding, list(holding.shown), name)),
        lacked and say("review.holds.lacks", name=name, suits=suit_names(lacked)),
        certain and say("review.holds.certain", name=name, pieces=certain),
        likely and say("review.holds.likely", name=name, pieces=likely[:MOST_LIKELY]),
    ]
    return [sentence for sentence in told if isinstance(sentence, str)]


def percentage(chance: float) -> str:
    """To the nearest five, which is as close as the samples tell. Only what is certain reads as 0 or 100."""
    return say("review.percentage", share=chance if chance in (0, 1) else min(max(round(chance * 20) / 20, 0.01), 0.99))


def position_html(verdict: Verdict, names: Sequence[str], width: int = WIDE) -> Markup:
    """The line and the seat's own pieces, beside what it could have worked out about the others'."""
    position, ruleset = verdict.position, verdict.position.ruleset
    seen = element(
        "div",
        element("div", table_svg(position, width, names=names), class_="review-line") if position.line else None,
        element("small", say("review.pieces", name=names[position.turn - 1])),
        pieces_svg(verdict.pieces, ruleset),
        class_="review-seen",
    )
    told = [sentence for each in verdict.holdings for sentence in deductions(each, names[each.seat - 1])]
    known = element(
        "div",
        element("strong", say("review.holds.title")),
        element("ul", (element("li", unbroken(sentence)) for sentence in told or [say("review.holds.nothing")])),
        _suits_table(verdict.holdings, names, ruleset),
        class_="review-known",
    )
    return element("div", seen, known, class_="review-position")


def _suits_table(holdings: Sequence[Holding], names: Sequence[str], ruleset: Ruleset) -> Markup:
    def row(holding: Holding) -> Markup:
        heading = element("th", say("review.holds.seat", name=names[holding.seat - 1], count=holding.size), scope="row")
        cells = (element("td", percentage(share), style=f"--share:{share:.2f}") for share in holding.suits.values())
        return element("tr", heading, cells)

    caption = say("review.holds.table")
    head = element("tr", element("td"), (element("th", suit, scope="col") for suit in ruleset.numbers))
    table = element("table", element("thead", head), element("tbody", map(row, holdings)))
    box = element("div", table, class_="review-suits", tabindex=0, role="group", aria_label=caption)
    return joined(element("small", caption), box)


def chart_caption(ruleset: Ruleset, drawn: bool = True) -> str:
    return say("review.chart.caption", unit=unit(ruleset), rivals=ruleset.sides > 2, drawn=drawn)


def notebook_html(review: "Review") -> Markup:
    """Each hand's course, its costliest mistakes laid open, and then every other choice."""
    from domino_history.render.notebook import framed

    def choice(verdict: Verdict, is_open: bool) -> Markup:
        title = element("summary", element("strong", headline(verdict)), ". ", explanation(verdict))
        return element("details", title, position_html(verdict, review.names), open=is_open)

    def hand(number: int, moves: list[Verdict]) -> Markup:
        first = mistakes(moves)[:MOST_MISTAKES]
        steps = {each.step for each in first}
        return joined(
            element("p", element("strong", say("play.hand", number=number)), ". ", summary(moves, review.ruleset)),
            course_svg(moves, len(moves)),
            element("small", chart_caption(review.ruleset)),
            (choice(each, True) for each in first),
            (choice(each, False) for each in moves if each.step not in steps),
        )

    hands = [hand(number, list(moves)) for number, moves in groupby(review.moves, lambda each: each.hand)]
    title = say("review.title", name=review.names[review.seat - 1], game=review.ruleset.label)
    notes = [element("p", sentence) for sentence in review.left_out]
    return framed(
        title, hands or element("p", say("review.summary.no-choice")), notes, element("small", say("review.method"))
    )
