"""The players round the table: their names and scores, what they hold, and what each did last."""

from functools import partial

from domino_history.engine import Event, Hand
from domino_history.engine.kernel.packing import same_side
from domino_history.render.markup import Markup, element, joined, say_html
from domino_history.render.svg import pieces_svg
from domino_history.rules import Ruleset
from domino_history.text import say
from domino_history.web.controller import TableController

MOST_ROOMY_SEATS, MOST_BACKS = 4, 7
"""More seats than this are drawn small, and more pieces than this are given as a number."""


def other_seats(table: TableController, with_moves: bool = True) -> Markup:
    """As seen from the nearest seat: play to the left reaches the leftmost first. A seat with a train stands by it."""
    hand = table.session.hand
    if hand.rule_codes.trains:
        return Markup()
    others = [*hand.seats[table.seat :], *hand.seats[: table.seat - 1]]
    leftwards = hand.ruleset.values["direction"].word == "left"
    return joined(_seat(table, seat, with_moves) for seat in (others if leftwards else reversed(others)))


def _seat(table: TableController, seat: int, with_move: bool) -> Markup:
    hand = table.session.hand
    is_small = len(hand.seats) - 1 > MOST_ROOMY_SEATS
    return element(
        "div",
        name_and_score(table, seat, short=is_small),
        holding(hand, seat) if is_small else _pieces(hand, seat),
        latest(hand, seat) if with_move else _span("", class_="play-last-move"),
        class_="play-seat",
        data_seat=seat,
        data_small=is_small,
        data_active=is_active(hand, seat),
        data_partner=same_side(hand.ruleset, seat, table.seat),
    )


def is_active(hand: Hand, seat: int) -> bool:
    return seat in (hand.outcome.winners or ()) if hand.over else seat == hand.turn


def name_and_score(table: TableController, seat: int, short: bool = False) -> Markup:
    """With `short`, a seat that goes by its number has a shorter name too, for the style sheet to choose."""
    session, name = table.session, table.session.names[seat - 1]
    short_name = short and name == say("play.player", seat=seat) and say("table.short-name", seat=seat)
    label = element("span", element("span", name), data_short=short_name, data_given=bool(session.hand.players))
    return element("span", label, " ", score(session.match.ruleset, session.totals[seat - 1]), class_="play-name")


def score(ruleset: Ruleset, total: int | None) -> Markup:
    count = say("play.sheet.unknown.mark") if total is None else total
    words = say_html("table.score", count=count, unit=_hidden, counters=ruleset.in_counters)
    return element("b", words, class_="play-score")


def _pieces(hand: Hand, seat: int) -> Markup:
    """Face up once the hand is over, with the discards."""
    held, look = hand.holding(seat), hand.ruleset
    if not hand.over and (hand.rule_codes.discards or max(len(held), hand.rule_codes.hand_size) > MOST_BACKS):
        return holding(hand, seat)
    pieces = (*held, *hand.discards(seat)) if hand.over else [None] * len(held)
    return pieces_svg(pieces, look, per_row=len(pieces) or 1)


def holding(hand: Hand, seat: int) -> Markup:
    """How many pieces a seat holds, and how many it has discarded."""
    count, discards = hand.state.pieces_held[seat - 1], len(hand.discards(seat))
    held = element("span", say_html("table.held.count", count=count, unit=_hidden), class_="play-count")
    return element("span", held, discards > 0 and say("table.held.discards", count=discards), class_="play-held")


def last_move(hand: Hand, seat: int) -> Event | None:
    kinds = ("played", "turned-up", "drew", "passed", "discarded")
    return next((event for event in reversed(hand.events) if event.seat == seat and event.kind in kinds), None)


def latest(hand: Hand, seat: int) -> Markup:
    """A seat's last move, or what a finished hand brought it. A narrow seat shows a piece without its verb."""
    if hand.over and (score := hand.outcome.scores[seat - 1]):
        return element("b", say("table.gain", amount=abs(score), lost=score < 0), class_="play-last-move")
    event = last_move(hand, seat)
    words = event and say_html(f"table.last-move.{event.kind}", verb=_span, piece=event.seen_from(0).piece)
    return element("span", words, class_="play-last-move")


def _span(words: str, **attributes: object) -> Markup:
    return element("span", Markup(words), **attributes)


_hidden = partial(_span, class_="visually-hidden")
