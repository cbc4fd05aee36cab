"""The game as HTML, in parts, so that the page can redraw only those that change."""

from collections.abc import Iterator
from itertools import takewhile

from domino_history.engine import DRAW, PASS, Event, Hand, Move
from domino_history.engine.events import ENDING_KINDS
from domino_history.play.wording import sentences
from domino_history.render.arms import has_rows
from domino_history.render.looks import impression
from domino_history.render.markup import Markup, element, joined, unbroken
from domino_history.render.scores import Sheet, hand_sheet, sheet_html
from domino_history.render.sums import ends_sum
from domino_history.render.svg import piece_svg, pieces_svg, pool_svg
from domino_history.text import say
from domino_history.web.controller import TableController
from domino_history.web.display import wording
from domino_history.web.display.controls import cited, move_button, rule_list
from domino_history.web.display.line import Size, line, open_halves
from domino_history.web.display.pieces import own_pieces
from domino_history.web.display.result import result
from domino_history.web.display.seats import last_move, name_and_score, other_seats
from domino_history.web.display.trains import trains
from domino_history.web.display.widgets import button

MOST_NEWS = 4
_NEWS = ("took", "scored", "bonus", "penalty", "void", "lapsed", "finished")


def board(table: TableController, room: Size) -> dict[str, Markup]:
    hand = table.session.hand
    return {
        "seats": other_seats(table),
        "line": middle(table, room),
        "news": _news(table),
        "refusal": _refusal(table),
        "prompt": _prompt(table),
        "status": _status(table),
        "pieces": own_pieces(table),
        "hand-score": hand_score(table, hand) if hand.over else Markup(),
        "caption": joined(impression(hand.ruleset)),
    }


def empty_board(table: TableController) -> dict[str, Markup]:
    """What stands in the page until Python has started."""
    parts = {"seats": other_seats(table, with_moves=False), "pieces": own_pieces(table, face_down=True)}
    return parts | {"caption": joined(impression(table.session.hand.ruleset))}


def hand_score(table: TableController, hand: Hand) -> Markup:
    """A hand's score, item by item, and then each rule behind it."""
    subject = say("play.sheet.total.hand") if hand is table.session.hand else say("play.hand", number=hand.number)
    sheet = hand_sheet(hand, table.session.names, subject)
    rules = {item.rule.name: item.rule for item in sheet.items if item.rule}
    return joined(sheet_box(subject, sheet), rule_list(rules.values()) if rules else None)


def sheet_box(label: str, sheet: Sheet) -> Markup:
    """It can scroll, as a dozen players do not fit a phone."""
    return element("div", sheet_html(sheet), class_="play-sheet", role="group", tabindex=0, aria_label=label)


def middle(table: TableController, room: Size) -> Markup:
    hand = table.session.hand
    if table.offered and not hand.line:
        return open_halves(table)
    return trains(table, room) if hand.rule_codes.trains else line(table, room)


def _news(table: TableController) -> Markup:
    """What came of each seat's latest move, which stays until it moves again; and of the deal, until a person has."""
    session, hand = table.session, table.session.hand
    latest = {seat: move.step for seat in hand.seats if (move := last_move(hand, seat)) and move.step}
    steps = {*latest.values(), *([] if latest.keys() >= set(session.people) else [0])}
    in_play = takewhile(lambda event: event.kind not in ENDING_KINDS, hand.events)
    events = [event for event in in_play if event.step in steps and event.kind in _NEWS]
    told = [_news_item(table, *sentence) for sentence in sentences(session, events)]
    if not (told or hand.rule_codes.play_scoring):
        return Markup()
    return element("ul", told[-MOST_NEWS:], aria_label=say("table.news"))


def _news_item(table: TableController, event: Event, sentence: str) -> Markup:
    if event.kind != "scored":
        return element("li", unbroken(sentence))
    gain = element("b", f"{table.session.names[event.seat - 1]} +{event.amount}")
    return element("li", gain, " ", element("span", ends_sum(table.session.hand, event.step)))


def _prompt(table: TableController) -> Markup:
    if not table.session.hand.over:
        return joined(element("p", unbroken(wording.prompt(table))), _other_moves(table))
    headline, *details = result(table.session, table.seat)
    words = element("p", element("strong", headline), ([" ", element("span", detail)] for detail in details))
    action = "again" if table.session.match.over else "next"
    label = say("review.practice.again" if table.session.tried_from else f"table.button.{action}")
    return element("div", words, button(action, None, label), class_="play-result")


def _refusal(table: TableController) -> Markup:
    if not table.refused:
        return Markup()
    move, rule = table.refused
    words = element("p", element("strong", wording.refusal(table.session.hand, move)), " ", rule and cited(rule))
    return element("div", words, button("dismiss", None, say("table.button.ok")))


def _status(table: TableController) -> Markup:
    """The reader's score, the direction of play, their discards, the stock and the pool."""
    hand = table.session.hand
    direction = hand.ruleset["direction"]
    has_arms = hand.ruleset.most_ends > 2 or has_rows(hand.ruleset)
    arrow = "←" if direction.value.word == "left" else "→"
    return joined(
        element("span", name_and_score(table, table.seat), class_="play-near"),
        element("span", arrow, class_="play-direction", role="img", aria_label=direction.sentence),
        _discards(table),
        button("panel", "table", say("table.whole"), class_="play-whole") if has_arms and hand.line else None,
        _stock(table) if hand.stock_size else None,
        _pool(hand.outcome.pool) if hand.ruleset.in_counters or hand.outcome.pool else None,
    )


def _discards(table: TableController) -> Markup | None:
    """A player may look at their own."""
    hand = table.session.hand
    if not (pieces := hand.discards(table.seat)):
        return None
    shown = pieces_svg([None] * len(pieces) if table.is_face_down else pieces, hand.ruleset, per_row=99)
    return element("span", element("span", say("table.discards")), shown, class_="play-discards")


def _stock(table: TableController) -> Markup:
    """Always a button: where drawing is not allowed, trying it shows the rule."""
    hand = table.session.hand
    back = piece_svg(None, hand.ruleset, label="")
    may_draw = DRAW in table.moves and not table.chosen
    return button(
        "play",
        DRAW.code,
        back,
        say("table.stock.count", count=hand.stock_size),
        class_="play-stock",
        data_key="stock",
        data_move=may_draw and "draw",
        aria_label=say("table.stock.label", draws=hand.rule_codes.drawable, count=hand.stock_size),
    )


def _pool(count: int) -> Markup:
    label = element("span", say("table.pool", count=count), aria_hidden="true")
    return element("span", pool_svg(count), label, class_="play-pool")


def _other_moves(table: TableController) -> Iterator[Markup]:
    """What can be done besides laying a piece."""
    if table.state == "your-turn" and table.is_face_down:
        yield button("show", None, say("table.button.show"), data_move="look")
    for move, label in ((DRAW, "draw"), (PASS, "pass" if table.session.hand.forced_move else "decline")):
        if move in table.moves and not table.chosen:
            yield move_button(table, move, say(f"table.button.{label}"))
    if table.chosen and (move := Move.discard(table.chosen)) in table.moves:
        yield move_button(table, move, say("table.button.discard", piece=table.chosen))
    for seat in () if table.chosen else table.other_leaders:
        yield button("lead", seat, say("table.button.lead", name=table.session.names[seat - 1]))
