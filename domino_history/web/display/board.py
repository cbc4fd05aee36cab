"""The game as HTML, in parts, so that the page can redraw only those that change."""

from collections.abc import Iterator

from domino_history.engine.hand import Hand
from domino_history.engine.pieces import DRAW, PASS, Move, Piece
from domino_history.render.layout import NARROW, NARROWEST, Box, Layout
from domino_history.render.markup import Markup, element, joined
from domino_history.render.scores import Sheet, hand_sheet, sheet_html
from domino_history.render.svg import hand_svg, line_svg, piece_svg, pool_svg
from domino_history.web.display import wording
from domino_history.web.display.controls import button, cited, rule_list
from domino_history.web.table import Table
from domino_history.words import counted

ROOMY = 22
"""The width of the cloth, in halves of a piece, on anything larger than a phone."""
SMALL_SET = 21
"""On a phone, a set no larger than this leaves room to draw its pieces bigger."""
MOST_SHRINKING = 1.25
"""A line that outgrows the cloth is drawn this much smaller before the cloth grows instead."""


def board(table: Table, narrow: bool) -> dict[str, Markup]:
    return {
        "seats": _seats(table),
        "line": _line(table, narrow),
        "refusal": _refusal(table),
        "rail": _rail(table),
        "prompt": joined([element("p", wording.prompt(table)), element("div", _offers(table))]),
        "hand": _hand(table),
        "reckoning": reckoning(table) if table.sitting.hand.over else Markup(),
    }


def empty_board(table: Table) -> dict[str, Markup]:
    """What stands in the page until Python has started."""
    return {"seats": _seats(table, with_deeds=False), "hand": _face_down(table)}


def reckoning(table: Table) -> Markup:
    """The hand's score, item by item, and then each rule behind it."""
    sheet = hand_sheet(table.sitting.hand, table.sitting.names)
    rules = {item.rule.name: item.rule for item in sheet.items if item.rule}
    return joined([titled("This hand", sheet), rule_list(rules.values()) if rules else None])


def titled(subject: str, sheet: Sheet) -> Markup:
    """In a box that can scroll, as a dozen players do not fit a phone."""
    html = sheet_html(sheet._replace(title=f"{subject}: {sheet.title.lower()}"))
    return element("div", html, class_="play-sheet", role="group", tabindex=0, aria_label=subject)


def _seats(table: Table, with_deeds: bool = True) -> Markup:
    """The others, as seen from the nearest seat: play to the left reaches the leftmost of them first."""
    hand = table.sitting.hand
    others = [*hand.seats[table.seat :], *hand.seats[: table.seat - 1]]
    leftwards = hand.ruleset.values["direction"].word == "left"
    return joined(_seat(table, seat, with_deeds) for seat in (others if leftwards else reversed(others)))


def _seat(table: Table, seat: int, with_deed: bool) -> Markup:
    hand = table.sitting.hand
    held = hand.holding(seat)
    return element(
        "div",
        _name_and_score(table, seat),
        hand_svg(held if hand.over else [None] * len(held), hand.ruleset.game.look, per_row=len(held) or 1),
        element("span", with_deed and wording.last_deed(hand, seat), class_="play-deed"),
        class_="play-seat",
        data_seat=seat,
        data_active=seat in hand.outcome.winners if hand.over else seat == hand.turn,
        data_partner=(seat - table.seat) % hand.ruleset.sides == 0,
    )


def _name_and_score(table: Table, seat: int) -> Markup:
    hand = table.sitting.hand
    unit = element("span", " counters" if hand.ruleset.in_counters else " points", class_="play-unseen")
    score = element("b", hand.totals[seat - 1], unit, class_="play-score")
    return element("span", table.sitting.names[seat - 1], " ", score, class_="play-name")


def _line(table: Table, narrow: bool) -> Markup:
    """On a cloth that is big enough for a usual hand from the start, so that nothing has to make way."""
    hand = table.sitting.hand
    ruleset, line = hand.ruleset, hand.line
    branches = ruleset.values["ends"].word != "two"
    width = ROOMY if not narrow else NARROWEST if ruleset.set_size <= SMALL_SET and not branches else NARROW
    reach = 7 if branches else min(7, max(4, 0.8 + 2 * ruleset.set_size / (width - 2)))
    extent = Box.around([Box(0, -reach, width, reach), *(place.box for place in Layout(ruleset, line, width).places)])
    ways = table.ways(table.chosen) if table.chosen else []
    targets = {
        move.end: {"data-do": "play", "data-value": move.code, "data-move": _named(move), "aria-hidden": "true"}
        for move in ways
        if [other.end for other in ways].count(move.end) == 1
    }
    height = max(2 * reach, extent.height / MOST_SHRINKING)
    picture = line_svg(ruleset, line, width, targets=targets, reach=reach)
    return element("div", picture, style=f"aspect-ratio:{width}/{height:.1f}")


def _refusal(table: Table) -> Markup:
    if not table.refused:
        return Markup()
    rule = table.sitting.hand.ruleset.rules.get(table.refused.rule)
    words = element("p", element("strong", wording.refusal(table)), " ", cited(rule) if rule else None)
    return element("div", words, button("dismiss", None, "OK"))


def _rail(table: Table) -> Markup:
    hand = table.sitting.hand
    direction = hand.ruleset["direction"]
    arrow = "←" if direction.value.word == "left" else "→"
    scored = wording.last_deed(hand, table.seat).partition("+")[2]
    return joined(
        [
            element("span", _name_and_score(table, table.seat), scored and f" +{scored}", class_="play-near"),
            element("span", arrow, class_="play-direction", role="img", aria_label=direction.sentence),
            _stock(table) if hand.stock_size else None,
            _pool(hand) if hand.ruleset.in_counters or hand.outcome.pool else None,
        ]
    )


def _stock(table: Table) -> Markup:
    """Always a button: where drawing is not allowed, trying it shows the rule."""
    hand = table.sitting.hand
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
        aria_label=f"{'Draw' if hand.rules.drawable else 'Stock'}: {hand.stock_size} left face down",
    )


def _pool(hand: Hand) -> Markup:
    pool = hand.outcome.pool
    return element("span", pool_svg(pool), element("span", f"Pool {pool}", aria_hidden="true"), class_="play-pool")


def _offers(table: Table) -> Iterator[Markup]:
    """What can be done besides picking a piece."""
    hand, match = table.sitting.hand, table.sitting.match
    if hand.over:
        yield button(*("again", None, "Play again") if match.over else ("next", None, "Next hand"), class_="play-next")
    elif table.state == "your-turn" and table.is_veiled:
        yield button("unveil", None, "Show my pieces", data_move="look")
    elif table.chosen:
        ways = table.ways(table.chosen)
        for move in ways:
            yield _offer(table, move, wording.way(hand, move, ways).capitalize())
    else:
        for move, label in ((DRAW, "Draw"), (PASS, "Pass" if hand.forced_move else "End my turn")):
            if move in table.moves:
                yield _offer(table, move, label)


def _offer(table: Table, move: Move, label: str) -> Markup:
    return button("play", move.code, label, data_move=_named(move), data_hinted=move == table.hinted)


def _named(move: Move) -> str:
    return f"{move} at end {move.end}" if move.piece else str(move)


def _hand(table: Table) -> Markup:
    held = table.sitting.hand.holding(table.seat)
    return _face_down(table) if table.is_veiled else joined(_piece(table, piece) for piece in held)


def _face_down(table: Table) -> Markup:
    hand = table.sitting.hand
    count = len(hand.holding(table.seat))
    back = element("span", piece_svg(None, hand.ruleset.game.look, upright=True, label=""), class_="play-piece")
    return joined([[back] * count, element("span", f"{counted(count, 'piece')} face down", class_="play-unseen")])


def _piece(table: Table, piece: Piece) -> Markup:
    ways = table.ways(piece)
    # While one piece asks which end, another that would only ask the same is not offered as a move.
    is_move = len(ways) == 1 or (ways and not table.chosen)
    return button(
        "pick",
        piece.code,
        piece_svg(piece, table.sitting.hand.ruleset.game.look, upright=True, label=""),
        class_="play-piece",
        data_move=str(piece) if is_move else None,
        data_fits=bool(ways),
        data_chosen=piece == table.chosen,
        data_hinted=bool(table.hinted and table.hinted.piece == piece),
        aria_label=f"{piece}, fits" if ways else str(piece),
        aria_disabled=None if table.moves else "true",
    )
