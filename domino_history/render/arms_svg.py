"""Drawing `Arms`. Words and lines take the colour of the text around them, so they show on cloth and on paper."""

from collections.abc import Iterator, Sequence

from domino_history.engine import Hand
from domino_history.render.arms import COUNT, FAN, MARKER, NAME, NUMBER, Arms, Row
from domino_history.render.layout import RIGHT, Box, Place
from domino_history.render.looks import HALF
from domino_history.render.markup import Markup, element
from domino_history.render.shapes import PieceShapes, newest_mark, units
from domino_history.render.text import train_name

OWED, OPEN, INK = "#ffb638", "#fffdf5", "#14171c"
LETTERING = {"font_family": "system-ui,sans-serif", "text_anchor": "middle", "fill": "currentColor"}
"""Attributes for the element that holds the parts."""
_LONGEST_NAME = 9
_FLAG = (
    '<circle r="9" fill="#c9302c" stroke="#fff" stroke-width=".8"/>'
    '<path d="M-3 6V-5.5L5-2-3 1.5" fill="#fff" stroke="#fff" stroke-width="1.2" stroke-linejoin="round"/>'
)


def arms_layers(hand: Hand, arms: Arms, shapes: PieceShapes, names: Sequence[str] = ()) -> list[list[Markup]]:
    """The elements of the picture, in layers from the back. `names` has one for each seat."""
    line = hand.line
    pieces = [shapes.piece(line[at][:2], place, data_step=line[at].step) for at, place in sorted(arms.places.items())]
    return [
        [_band(row, hand) for row in arms.rows],
        [*_signs(hand, arms, shapes, names), *pieces],
        [newest_mark(arms.places[len(line) - 1])] if line else [],
    ]


def _signs(hand: Hand, arms: Arms, shapes: PieceShapes, names: Sequence[str]) -> Iterator[Markup]:
    marked = hand.marked
    for row in arms.rows:
        yield from _row(row, hand, arms.places[row.root])
        if row.arm.train is not None:
            yield _name(row, names or hand.names, is_to_move=row.arm.train == hand.turn and not hand.over)
        if row.arm.train in marked and row.arm.end:
            x, y = units(row.at(-NUMBER - MARKER / 2))
            yield shapes.use("marker", _FLAG, x=x, y=y, class_="dh-marker")


def _state(row: Row, hand: Hand) -> tuple[bool, bool]:
    """Whether a row may be played to now, and whether it must be."""
    end = row.arm.end
    return (end.is_open, end.is_owed) if end and not hand.over else (False, False)


def _band(row: Row, hand: Hand) -> Markup:
    is_open, is_owed = _state(row, hand)
    return _plate(row.box, fill=OWED if is_owed else None, opacity=0.3 if is_owed else 0.2 if is_open else 0.06)


def _row(row: Row, hand: Hand, root: Place) -> Iterator[Markup]:
    """An end that may be used is solid, and any other hollow. One that is owed also shows a piece's empty place."""
    end, (is_open, is_owed) = row.arm.end, _state(row, hand)
    yield element("path", d=_join(row, root), fill="none", stroke="currentColor", opacity=0.6)
    if row.folded:
        yield _text(
            row.at(row.inset - COUNT / 2 - 0.03), f"+{row.folded}", 9 if row.folded < 10 else 7.5, class_="dh-folded"
        )
    if row.arm.fork is not None:
        yield _text(row.number.centre, f"↓{hand.line[row.arm.fork].piece}", 8.5, opacity=0.8)
    if is_owed and not row.arm.pieces:
        empty = Box.at(row.at(row.inset + 1), 2, 1.05)
        yield _plate(empty, fill="none", stroke=OWED, stroke_dasharray="3 2")
    if end:
        size = 16 if end.number < 10 else 14
        fill = OWED if is_owed else OPEN if is_open else "none"
        yield element(
            "g",
            _plate(row.number, rx=3 if is_owed else 11, fill=fill, stroke="currentColor", stroke_opacity=0.5),
            _text(row.number.centre, end.number, size, font_weight=700, fill=(is_open or is_owed) and INK),
            data_end=end.end,
            data_open=is_open and "",
            data_owed=is_owed and "",
        )


def _join(row: Row, root: Place) -> str:
    """A path from the fork to the row: straight like a toe if it is near, and otherwise by way of a bracket."""
    edge, rise = row.start - row.heading * FAN, (row.start - root.centre).imag
    points = [edge - 0.75j * rise, row.start]
    if abs(rise) > 2:
        points[:1] = [edge - 1j * rise, edge - 1j * rise + row.heading * FAN / 2, edge + row.heading * FAN / 2]
    return "M" + " ".join(length for point in points for length in units(point))


def _name(row: Row, names: Sequence[str], is_to_move: bool) -> Markup:
    name = train_name(row.arm.train, names)
    name = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
    anchor = "start" if row.heading == RIGHT else "end"
    size = min(11, round(NAME * HALF * 1.5 / max(1, len(name))))
    return _text(row.at(0.15), name, size, text_anchor=anchor, font_weight=is_to_move and 700)


def _plate(box: Box, **attributes: object) -> Markup:
    box = box.grown(-0.06)
    (x, y), (width, height) = units(complex(box.left, box.top)), units(complex(box.width, box.height))
    return element("rect", x=x, y=y, width=width, height=height, **({"rx": 4} | attributes))


def _text(centre: complex, words: object, size: float, **attributes: object) -> Markup:
    x, y = units(centre + 0.36j * size / HALF)
    return element("text", str(words), x=x, y=y, font_size=size, **attributes)
