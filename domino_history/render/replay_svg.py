"""A whole hand in one set of pictures. Each piece says when it comes and goes, so a viewer has only to hide some."""

from domino_history.engine import Hand
from domino_history.render.frames import holdings
from domino_history.render.layout import DOWN, Box, Layout, Place
from domino_history.render.looks import HALF
from domino_history.render.markup import Markup, element
from domino_history.render.shapes import PieceShapes, outline, picture
from domino_history.render.text import line_in_words
from domino_history.rules import Ruleset
from domino_history.text import commas, say

_UPRIGHT = Place.at(0, DOWN)


class ReplaySvg:
    """The pictures of one replay, at its last position. Put its `definitions` on the page after they are all made."""

    def __init__(self, ruleset: Ruleset, key: str) -> None:
        self._shapes = PieceShapes(ruleset.game.look, key)

    def line(self, hand: Hand, width: int) -> Markup:
        line = hand.line
        places = Layout(hand.ruleset, line, width).places
        box = Box.around(place.box for place in places or [_UPRIGHT]).grown(0.15)
        pieces = [
            self._shapes.piece(
                laid.near, laid.far, place, outline(), data_since=laid.step, data_centred=_centred(box, places[:count])
            )
            for count, (laid, place) in enumerate(zip(line, places, strict=True), 1)
        ]
        return picture(box, line_in_words(line), pieces)

    def held_pieces(self, hand: Hand, seat: int) -> Markup:
        """A seat's pieces, each with its face over its back."""
        pieces = [
            picture(
                _UPRIGHT.box,
                "",
                self._shapes.back(_UPRIGHT),
                self._shapes.piece(*held.piece, _UPRIGHT),
                data_piece=held.piece,
                data_since=held.since,
                data_until=held.until,
                data_away=held.until is not None,
            )
            for held in holdings(hand, seat)
        ]
        label = commas(hand.holding(seat)) or say("play.no-pieces")
        return element("div", pieces, class_="dh-held", role="img", aria_label=label)

    def definitions(self) -> Markup:
        return picture(Box(0, 0, 0, 0), "", self._shapes.definitions(), class_="dh-definitions")


def _centred(box: Box, places: list[Place]) -> str:
    """A `viewBox` of that size, with these places in its middle."""
    laid = Box.around(place.box for place in places)
    left, top = laid.left + (laid.width - box.width) / 2, laid.top + (laid.height - box.height) / 2
    return " ".join(f"{length * HALF:g}" for length in (left, top, box.width, box.height))


def seat_rows(ruleset: Ruleset) -> tuple[list[int], list[int]]:
    """The far row of seats and the near one, from the left. Seat 1 is near, and the rest follow round the table."""
    others = list(range(2, ruleset.players + 1))
    clockwise = others if ruleset.values["direction"].word == "left" else others[::-1]
    far = (ruleset.players + 1) // 2
    return clockwise[:far], [1, *reversed(clockwise[far:])]
