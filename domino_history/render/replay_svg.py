"""A whole hand in one set of pictures. Each piece says when it comes and goes, so a viewer has only to hide some."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from domino_history.engine import UNSEEN, Hand, Piece
from domino_history.render.arms import Arms, has_rows
from domino_history.render.arms_svg import LETTERING, arms_layers
from domino_history.render.layout import DOWN, NARROW, WIDE, Box, Layout, Place
from domino_history.render.markup import Markup, element
from domino_history.render.shapes import PieceShapes, outline, picture, view_box
from domino_history.render.text import ends_in_words, line_in_words, pieces_in_words
from domino_history.rules import Ruleset

_UPRIGHT = Place.at(0, DOWN)
_HEIGHTS = {NARROW: 12, WIDE: 14}
"""The most that a table of rows may take, at each width."""
_MARGIN = 0.15


@dataclass
class _Held:
    piece: Piece
    since: int = 0
    until: int | None = None
    is_taken: bool = False
    """In search of the lead."""
    is_discarded: bool = False
    is_turned: bool = False
    """It takes the place of another, or gives its place to one, as when an unseen piece is shown at the end."""


class ReplaySvg:
    """The pictures of one replay, at its last position. Put its `definitions` on the page after they are all made."""

    def __init__(self, ruleset: Ruleset, key: str) -> None:
        self._shapes = PieceShapes(ruleset, key)

    def table(self, positions: Sequence[Hand], width: int) -> Markup:
        """`positions` has the hand at the deal and after each move."""
        hand = positions[-1]
        return self._rows(positions, width) if has_rows(hand.ruleset) else self._line(hand, width)

    def _rows(self, positions: Sequence[Hand], width: int) -> Markup:
        """Each element is written once, in a group that gives the steps at which it shows. So is each `viewBox`."""
        layers: dict[int, dict[Markup, list[int]]] = defaultdict(lambda: defaultdict(list))
        height = 0.0
        for step, hand in enumerate(positions):
            arms = Arms(hand, width, _HEIGHTS[width])
            view = arms.box.grown(_MARGIN)
            height = max(height, view.height * width / view.width)
            frame = [element("g", data_view=view_box(view))]
            for depth, layer in enumerate([frame, *arms_layers(hand, arms, self._shapes)]):
                for part in layer:
                    layers[depth][part].append(step)
        groups = [
            element("g", parts, data_steps=_runs(steps), data_away=steps[-1] != step)
            for layer in layers.values()
            for steps, parts in groupby(sorted(layer, key=layer.__getitem__), layer.__getitem__)
        ]
        fitting = {"viewBox": view_box(view), "preserveAspectRatio": "xMidYMin", "class_": "dh-rows"}
        shape = f"aspect-ratio:{width}/{height:.2f}"
        return picture(
            Box(0, 0, width, height), ends_in_words(hand), groups, scale=28, style=shape, **fitting, **LETTERING
        )

    def _line(self, hand: Hand, width: int) -> Markup:
        """Each piece also gives the `viewBox` that has the line so far in its middle."""
        line = hand.line
        places = Layout(hand.ruleset, line, width).places
        box = Box.around(place.box for place in places or [_UPRIGHT]).grown(_MARGIN)
        pieces = []
        for count, (laid, place) in enumerate(zip(line, places, strict=True), 1):
            so_far = Box.around(earlier.box for earlier in places[:count])
            timing = {"data_since": laid.step, "data_centred": view_box(Box.at(so_far.centre, box.width, box.height))}
            pieces.append(self._shapes.piece((laid.near, laid.far), place, outline(), **timing))
        return picture(box, line_in_words(line, hand.ruleset), pieces)

    def held_pieces(self, positions: Sequence[Hand], seat: int) -> Markup:
        """Every piece that a seat ever holds, with its face over its back: those dealt, highest first, then drawn.

        An unseen piece has only its back, and no name.
        """
        pieces = [
            picture(
                _UPRIGHT.box,
                "",
                self._shapes.piece(None, _UPRIGHT),
                held.piece != UNSEEN and self._shapes.piece(held.piece, _UPRIGHT),
                class_=held.is_discarded and "dh-discarded",
                data_piece=held.piece != UNSEEN and held.piece,
                data_since=held.since,
                data_until=None if held.is_discarded else held.until,
                data_discarded=held.is_discarded and held.until,
                data_taken=held.is_taken,
                data_turned=held.is_turned,
                data_away=held.until is not None and not held.is_discarded,
            )
            for held in _ever_held(positions, seat)
        ]
        label = pieces_in_words(positions[-1].holding(seat))
        return element("div", pieces, class_="dh-held", role="img", aria_label=label)

    def definitions(self) -> Markup:
        return picture(Box(0, 0, 0, 0), "", self._shapes.definitions(), class_="dh-definitions")


def _ever_held(positions: Sequence[Hand], seat: int) -> list[_Held]:
    start = positions[0]
    pieces = [_Held(piece) for piece in sorted(start.deal[seat - 1], reverse=True)]
    pieces += [_Held(e.piece or UNSEEN, is_taken=True) for e in start.events if e.kind == "took" and e.seat == seat]
    for step, now in enumerate(positions):
        holding, discards = list(now.holding(seat)), list(now.discards(seat)[sum(p.is_discarded for p in pieces) :])
        gone = []
        for held in (held for held in pieces if held.until is None):
            if held.piece in holding:
                holding.remove(held.piece)
            elif held.piece in discards:
                discards.clear()
                held.until, held.is_discarded = step, True
            else:
                held.until = step
                gone.append(held)
        new = [_Held(piece, step) for piece in holding] + [_Held(p, step, step, is_discarded=True) for p in discards]
        for back, face in zip(gone, new, strict=False):
            back.is_turned = face.is_turned = True
        pieces += new
    return [held for held in pieces if held.until != 0]


def _runs(steps: list[int]) -> str:
    """`0-3 7-7`."""
    runs = ([step for _, step in run] for _, run in groupby(enumerate(steps), lambda pair: pair[1] - pair[0]))
    return " ".join(f"{run[0]}-{run[-1]}" for run in runs)


def is_crowded(ruleset: Ruleset) -> bool:
    """Whether a phone has room for the pieces of only one seat at a time."""
    return has_rows(ruleset) or ruleset.players > 5 or ruleset.players * ruleset.hand_size > 48


def seat_rows(ruleset: Ruleset) -> tuple[list[int], list[int]]:
    """The far row of seats and the near one, from the left. Seat 1 is near, and the rest follow round the table."""
    others = list(range(2, ruleset.players + 1))
    clockwise = others if ruleset.values["direction"].word == "left" else others[::-1]
    far = (ruleset.players + 1) // 2
    return clockwise[:far], [1, *reversed(clockwise[far:])]
