"""The game as HTML, in parts, so that the page can redraw only those that change."""

from collections.abc import Iterator
from math import ceil

from domino_history.engine import DRAW, PASS, Hand, Piece
from domino_history.render.markup import Markup, element, joined
from domino_history.render.scores import Sheet, hand_sheet, sheet_html
from domino_history.render.sums import ends_sum
from domino_history.render.svg import hand_svg, piece_svg, pool_svg
from domino_history.web.controller import TableController
from domino_history.web.display import results, wording
from domino_history.web.display.controls import button, cited, move_button, rule_list
from domino_history.web.display.line import Room, line
from domino_history.words import counted


def board(table: TableController, room: Room) -> dict[str, Markup]:
    hand = table.session.hand
    return {
        "seats": _seats(table),
        "line": line(table, room),
        "sums": _sums(table),
        "refusal": _refusal(table),
        "prompt": _prompt(table),
        "rail": _rail(table),
        "hand": _hand(table),
        "reckoning": reckoning(table, hand) if hand.over else Markup(),
    }


def empty_board(table: TableController) -> dict[str, Markup]:
    """What stands in the page until Python has started."""
    return {"seats": _seats(table, with_deeds=False), "hand": _rack(table, _face_down(table))}


def reckoning(table: TableController, hand: Hand) -> Markup:
    """A hand's score, item by item, and then each rule behind it."""
    sheet = hand_sheet(hand, table.session.names)
    rules = {item.rule.name: item.rule for item in sheet.items if item.rule}
    subject = "This hand" if hand is table.session.hand else f"Hand {hand.number}"
    return joined([titled(subject, sheet), rule_list(rules.values()) if rules else None])


def titled(subject: str, sheet: Sheet) -> Markup:
    """In a box that can scroll, as a dozen players do not fit a phone."""
    html = sheet_html(sheet._replace(title=f"{subject}: {sheet.title.lower()}"))
    return element("div", html, class_="play-sheet", role="group", tabindex=0, aria_label=subject)


def _seats(table: TableController, with_deeds: bool = True) -> Markup:
    """The others, as seen from the nearest seat: play to the left reaches the leftmost of them first."""
    hand = table.session.hand
    others = [*hand.seats[table.seat :], *hand.seats[: table.seat - 1]]
    leftwards = hand.ruleset.values["direction"].word == "left"
    return joined(_seat(table, seat, with_deeds) for seat in (others if leftwards else reversed(others)))


def _seat(table: TableController, seat: int, with_deed: bool) -> Markup:
    hand = table.session.hand
    held = hand.holding(seat)
    return element(
        "div",
        _name_and_score(table, seat),
        hand_svg(held if hand.over else [None] * len(held), hand.ruleset.game.look, per_row=len(held) or 1),
        element("span", with_deed and _deed(hand, seat), class_="play-deed"),
        class_="play-seat",
        data_seat=seat,
        data_active=seat in hand.outcome.winners if hand.over else seat == hand.turn,
        data_partner=(seat - table.seat) % hand.ruleset.sides == 0,
    )


def _deed(hand: Hand, seat: int) -> Markup:
    """A narrow seat shows the piece without the verb."""
    verb, piece = wording.last_deed(hand, seat)
    return joined([element("span", verb, " "), piece] if piece else verb)


def _name_and_score(table: TableController, seat: int) -> Markup:
    hand = table.session.hand
    unit = element("span", " counters" if hand.ruleset.in_counters else " points", class_="play-unseen")
    score = element("b", hand.totals[seat - 1], unit, class_="play-score")
    return element("span", element("span", table.session.names[seat - 1]), " ", score, class_="play-name")


def _sums(table: TableController) -> Markup:
    """What each seat's latest move scored, and the ends that made it. It stays until that seat moves again."""
    hand, names = table.session.hand, table.session.names
    if not hand.rule_codes.play_scoring:
        return Markup()
    scores = sorted(filter(None, (wording.last_score(hand, seat) for seat in hand.seats)), key=lambda e: e.step)
    items = (
        element("li", element("b", f"{names[e.seat - 1]} +{e.amount}"), " ", element("span", ends_sum(hand, e.step)))
        for e in scores
    )
    return element("ul", items, aria_label="Scores in play")


def _prompt(table: TableController) -> Markup:
    if not table.session.hand.over:
        return joined([element("p", wording.prompt(table)), _offers(table)])
    headline, *details = results.result(table.session)
    words = element("p", element("strong", headline), ([" ", element("span", detail)] for detail in details))
    onward = ("again", None, "Play again") if table.session.match.over else ("next", None, "Next hand")
    return element("div", words, button(*onward), class_="play-result")


def _refusal(table: TableController) -> Markup:
    if not table.refused:
        return Markup()
    rule = table.session.hand.ruleset.rules.get(table.refused.rule)
    words = element("p", element("strong", wording.refusal(table)), " ", cited(rule) if rule else None)
    return element("div", words, button("dismiss", None, "OK"))


def _rail(table: TableController) -> Markup:
    hand = table.session.hand
    direction = hand.ruleset["direction"]
    arrow = "←" if direction.value.word == "left" else "→"
    return joined(
        [
            element("span", _name_and_score(table, table.seat), class_="play-near"),
            element("span", arrow, class_="play-direction", role="img", aria_label=direction.sentence),
            _stock(table) if hand.stock_size else None,
            _pool(hand) if hand.ruleset.in_counters or hand.outcome.pool else None,
        ]
    )


def _stock(table: TableController) -> Markup:
    """Always a button: where drawing is not allowed, trying it shows the rule."""
    hand = table.session.hand
    back = piece_svg(None, hand.ruleset.game.look, label="")
    may_draw = DRAW in table.moves and not table.chosen
    return button(
        "play",
        DRAW.code,
        back,
        f"{hand.stock_size} left",
        class_="play-stock",
        data_key="stock",
        data_move=may_draw and "draw",
        aria_label=f"{'Draw' if hand.rule_codes.drawable else 'Stock'}: {hand.stock_size} left face down",
    )


def _pool(hand: Hand) -> Markup:
    pool = hand.outcome.pool
    return element("span", pool_svg(pool), element("span", f"Pool {pool}", aria_hidden="true"), class_="play-pool")


def _offers(table: TableController) -> Iterator[Markup]:
    """What can be done besides laying a piece."""
    if table.state == "your-turn" and table.is_veiled:
        yield button("unveil", None, "Show my pieces", data_move="look")
    for move, label in ((DRAW, "Draw"), (PASS, "Pass" if table.session.hand.forced_move else "End my turn")):
        if move in table.moves and not table.chosen:
            yield move_button(table, move, label)


def _hand(table: TableController) -> Markup:
    held = table.session.hand.holding(table.seat)
    return _rack(table, _face_down(table) if table.is_veiled else joined(_piece(table, piece) for piece in held))


def _rack(table: TableController, pieces: Markup) -> Markup:
    """The style sheet sizes the pieces from how many there are to one row, or to each of two or three."""
    hand = table.session.hand
    count = max(len(hand.holding(table.seat)), hand.rule_codes.hand_size)
    rows = ";".join(f"--of-{rows}:{ceil(count / rows)}" for rows in (1, 2, 3))
    return element("div", pieces, class_="play-rack", style=rows, data_grows=bool(hand.rule_codes.drawable))


def _face_down(table: TableController) -> Markup:
    hand = table.session.hand
    count = len(hand.holding(table.seat))
    back = element("span", piece_svg(None, hand.ruleset.game.look, upright=True, label=""), class_="play-piece")
    return joined([[back] * count, element("span", f"{counted(count, 'piece')} face down", class_="play-unseen")])


def _piece(table: TableController, piece: Piece) -> Markup:
    ways = table.ways(piece)
    # While one piece asks which end, another that would only ask the same is not offered as a move.
    is_move = len(ways) == 1 or (ways and not table.chosen)
    return button(
        "pick",
        piece.code,
        piece_svg(piece, table.session.hand.ruleset.game.look, upright=True, label=""),
        class_="play-piece",
        data_move=str(piece) if is_move else None,
        data_fits=bool(ways),
        data_chosen=piece == table.chosen,
        data_hinted=bool(table.hinted and table.hinted.piece == piece),
        aria_label=f"{piece}, fits" if ways else str(piece),
        aria_disabled=None if table.moves else "true",
    )
