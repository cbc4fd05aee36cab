"""Self-contained pictures: a piece, a player's pieces, the set, the line, the pool, and cards to cut out."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from math import ceil, inf
from zlib import crc32

from domino_history.engine import UNSEEN, Hand, Laid, Piece, whole_set
from domino_history.render.arms import Arms, has_rows
from domino_history.render.arms_svg import LETTERING, arms_layers
from domino_history.render.layout import DOWN, RIGHT, WIDE, Box, Layout, Place
from domino_history.render.looks import material, style_of
from domino_history.render.markup import Markup
from domino_history.render.shapes import MARK, PieceShapes, outline, picture
from domino_history.render.text import Halves, ends_in_words, line_in_words, pieces_in_words
from domino_history.rules import Look, Ruleset
from domino_history.text import commas, say

GAP = 0.2
MOST_COUNTERS = 45
_FLUID = "max-width:100%;height:auto"


@lru_cache(maxsize=512)  # a table draws every piece again at every move
def piece_svg(piece: Piece | None, look: Look | Ruleset, *, upright: bool = False, label: str | None = None) -> Markup:
    """A piece, or for None or `UNSEEN` one lying face down. An empty `label` hides it from screen readers."""
    place = Place.at(0, DOWN if upright else RIGHT)
    name = str(piece) if piece and piece != UNSEEN else say("play.picture.back")
    return _drawn(look, name if label is None else label, place.box, _pieces([(piece, place)]), "dh-piece")


def pieces_svg(pieces: Sequence[Piece | None], look: Look | Ruleset, *, per_row: int = 12) -> Markup:
    """Pieces standing side by side; each None or `UNSEEN` is one that is face down."""
    return _side_by_side(tuple(pieces), look, per_row)


@lru_cache(maxsize=64)
def _side_by_side(pieces: Sequence[Piece | None], look: Look | Ruleset, per_row: int) -> Markup:
    places = [Place.at(_cell(index % per_row, index // per_row, 1, 2), DOWN) for index in range(len(pieces))]
    box = Box.around(place.box for place in places or [Place.at(0, DOWN)])
    return _drawn(look, pieces_in_words(pieces), box, _pieces(zip(pieces, places, strict=True)), "dh-pieces")


def set_svg(pieces: Sequence[Halves], look: Look | Ruleset) -> Markup:
    """A whole set, lowest first, as a staircase with a row for each higher half."""
    placing = [
        (piece, Place.at(_cell(column, row, 2, 1)))
        for row, (_, alike) in enumerate(groupby(pieces, key=max))
        for column, piece in enumerate(alike)
    ]
    first, last = Piece(*pieces[0]), Piece(*pieces[-1])
    label = say("play.picture.set", count=len(pieces), first=first, last=last, material=material(look))
    return _drawn(look, label, Box.around(place.box for _, place in placing), _pieces(placing), "dh-set", scale=34)


def line_svg(
    ruleset: Ruleset, line: Sequence[Laid], width: int = WIDE, *, view: Box | None = None, faded: int = 0
) -> Markup:
    """The line, with its newest piece marked, and its first `faded` pieces drawn faintly. `view` is what to take in."""
    layout = Layout(ruleset, line, width)
    view = view or Box.around([Box(0, 0, layout.width, 0), *(place.box for place in layout.places)]).grown(GAP)

    def draw(shapes: PieceShapes) -> Iterable[Markup]:
        for index, (laid, place) in enumerate(zip(line, layout.places, strict=True)):
            mark = outline(fill="none", stroke=MARK, stroke_width=1.6, class_="dh-newest") if laid is line[-1] else None
            yield shapes.piece((laid.near, laid.far), place, mark, data_step=laid.step, opacity=index < faded and 0.4)

    return _drawn(ruleset, line_in_words(line, ruleset), view, draw, "dh-line")


def arms_svg(hand: Hand, arms: Arms, names: Sequence[str] = ()) -> Markup:
    """A table of many ends, whose view is `arms.box` grown by `GAP`. `names` has one for each seat."""
    label, view = ends_in_words(hand, names), arms.box.grown(GAP)
    return _drawn(
        hand.ruleset, label, view, lambda shapes: arms_layers(hand, arms, shapes, names), "dh-line", 28, **LETTERING
    )


def table_svg(
    hand: Hand, width: int = WIDE, height: float = inf, *, faded: int = 0, names: Sequence[str] = ()
) -> Markup:
    """The table of any game. Only rows heed the `height` and `names`, and only a winding line has `faded` pieces."""
    if has_rows(hand.ruleset):
        return arms_svg(hand, Arms(hand, width, height), names)
    return line_svg(hand.ruleset, hand.line, width, faded=faded)


def laid_svg(near: int, far: int, place: Place, look: Look | Ruleset, scale: int) -> Markup:
    """A piece alone, turned as it would lie in the line, with `scale` pixels to a half."""
    return _drawn(look, "", place.box, _pieces([((near, far), place)]), "dh-piece", scale)


def pool_svg(counters: int) -> Markup:
    """The pool as a basket of counters. The heap stops growing at `MOST_COUNTERS`; the label never does."""
    rows = (9, 8, 9, 7, 6, 4, 2)
    heap = [(8 * (index - (size - 1) / 2), -1.5 - 4 * row) for row, size in enumerate(rows) for index in range(size)]
    heap.sort(key=lambda point: abs(point[0]) - 2.2 * point[1])  # it rises from the middle
    colours = ("#f5ecd4", "#c8452f", "#e2b441", "#f5ecd4", "#4f8f6b")
    discs = [
        f'<circle cx="{x:g}" cy="{y:g}" r="4.6" fill="{colours[index % len(colours)]}"/>'
        for index, (x, y) in enumerate(heap[: min(counters, MOST_COUNTERS)])
    ]
    stakes = "".join(f"M{x} 3L{x * 0.76:g} 24" for x in range(-32, 33, 8))
    basket = (
        '<ellipse rx="40" ry="7" fill="#5d3f1c" stroke="#c99a52" stroke-width="2.5"/>'
        f'<g stroke="#4a3418" stroke-width=".6">{"".join(reversed(discs))}</g>'
        '<path d="M-40 0q40 9 80 0l-10 23q-30 6-60 0z" fill="#c08f47" stroke="#7a5423"/>'
        f'<path d="{stakes}M-37 7q37 8 74 0M-35 12q35 8 70 0M-32 18q32 7 64 0" fill="none" stroke="#7a5423"/>'
        '<path d="M-40 0q40 9 80 0" fill="none" stroke="#dcb06a" stroke-width="3.5" stroke-linecap="round"/>'
    )
    label = say("play.picture.pool", count=counters)
    return picture(Box(-2.2, -1.6, 2.2, 1.4), label, Markup(basket), scale=20, class_="dh-pool")


def cards_svg(ruleset: Ruleset, *, columns: int = 4, rows: int = 3) -> list[Markup]:
    """The set as sheets to print and cut out, 40 by 80 mm a piece. A sheet fits A4 and Letter paper."""
    pieces, size = whole_set(ruleset), columns * rows
    return [_cards_page(pieces[start : start + size], ruleset, columns) for start in range(0, len(pieces), size)]


def _cards_page(pieces: Sequence[Piece], look: Ruleset, columns: int) -> Markup:
    rows = ceil(len(pieces) / columns)
    places = [Place.at(complex(index % columns + 0.5, index // columns * 2 + 1), DOWN) for index in range(len(pieces))]

    def draw(shapes: PieceShapes) -> Iterable[Markup]:
        cut = outline(fill="none", stroke="#888", stroke_width=0.1, stroke_dasharray="1 1", rx=0)
        return (shapes.piece(piece, place, cut) for piece, place in zip(pieces, places, strict=True))

    label = say("play.picture.cards", pieces=commas(pieces))
    width, height = f"{40 * columns}mm", f"{80 * rows}mm"
    return _drawn(look, label, Box(0, 0, columns, 2 * rows), draw, "dh-cards", width=width, height=height)


def _cell(column: int, row: int, width: int, height: int) -> complex:
    return complex(column * (width + GAP), row * (height + GAP))


Drawing = Callable[[PieceShapes], Iterable[object]]


def _pieces(placing: Iterable[tuple[Halves | None, Place]]) -> Drawing:
    return lambda shapes: (shapes.piece(halves, place) for halves, place in placing)


def _drawn(
    look: Look | Ruleset, label: str, box: Box, draw: Drawing, name: str, scale: int = 28, **attributes: object
) -> Markup:
    # Different pictures get different ids, so that any number can stand on one page.
    shapes = PieceShapes(look, f"dh{crc32(f'{style_of(look)}{label}{box}'.encode()):x}")
    content = list(draw(shapes))
    attributes = {"class_": name, "style": _FLUID, "xmlns": "http://www.w3.org/2000/svg"} | attributes
    return picture(box, label, shapes.definitions(), content, scale=scale, **attributes)
