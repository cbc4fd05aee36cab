"""The reader's own pieces, each about as large as a finger on a phone.

A few stand in one row, and more lie in several. So many that their pips could not be read show numbers instead.
"""

from math import ceil

from domino_history.engine import Piece
from domino_history.render.looks import COLOURS
from domino_history.render.markup import Markup, element, joined
from domino_history.render.svg import piece_svg
from domino_history.text import say
from domino_history.web.controller import TableController
from domino_history.web.display.widgets import button

MOST_STANDING, MOST_LYING = 7, 20


def own_pieces(table: TableController, face_down: bool = False) -> Markup:
    hand = table.session.hand
    held, look = hand.holding(table.seat), hand.ruleset
    count = len(held)
    way = "numbers" if count > MOST_LYING else "lying"
    if max(count, hand.rule_codes.hand_size) <= MOST_STANDING:
        way, count = "standing", max(count, hand.rule_codes.hand_size)

    def face(piece: Piece | None) -> Markup:
        if way == "numbers":
            return element("span", map(number, piece or ()), class_="play-numbers")
        return piece_svg(piece, look, upright=way == "standing", label="")

    if face_down or table.is_face_down:
        words = element("span", say("play.face-down", count=len(held)), class_="visually-hidden")
        pieces = joined([element("span", face(None), class_="play-piece")] * len(held), words)
    else:
        pieces = joined(_piece(table, piece, held[:at].count(piece), face(piece)) for at, piece in enumerate(held))
    # The style sheet sizes them from how many there are to a row, on a phone held upright and sideways.
    columns = {"standing": count, "lying": 4 if count <= 12 or count == 16 else 5, "numbers": 7 if count <= 28 else 8}
    style = f"--columns:{columns[way]};--half:{ceil(count / 2) or 1}"
    return element("div", pieces, class_="play-pieces", style=style, data_way=way)


def number(half: int) -> Markup:
    return element("b", half, style=f"color:{COLOURS[half]}" if half else None)


def piece_value(piece: Piece, copy: int) -> str:
    """What a piece's button sends back. Twins differ, so that the one which was picked is the one that answers."""
    return f"{piece.code}:{copy}" if copy else str(piece.code)


def read_piece_value(value: object) -> tuple[Piece, int]:
    code, _, copy = str(value).partition(":")
    return Piece.from_code(int(code)), int(copy or 0)


def _piece(table: TableController, piece: Piece, copy: int, face: Markup) -> Markup:
    moves = table.placements(piece)
    is_discard = any(move.is_discard for move in moves)
    # While one piece asks its question, another that would only ask the same is not offered as a move.
    is_move = moves and not (table.chosen and table.asks(piece))
    return button(
        "pick",
        piece_value(piece, copy),
        face,
        class_="play-piece",
        data_move=str(piece) if is_move else None,
        data_fits=bool(moves) and not is_discard,
        data_discard=is_discard,
        data_chosen=(piece, copy) == (table.chosen, table.chosen_copy),
        data_hinted=bool(table.hinted and table.hinted.piece == piece and not copy),
        aria_label=say("table.fits", piece=piece, discard=is_discard) if moves else str(piece),
        aria_disabled=None if table.moves else "true",
    )
