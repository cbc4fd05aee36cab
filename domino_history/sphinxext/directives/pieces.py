"""{domino-set}, a game's whole set, and {domino-eras}, a piece from each of several games."""

from sphinx.application import Sphinx

from domino_history.engine import Piece
from domino_history.render.looks import impression
from domino_history.render.svg import piece_svg, set_svg
from domino_history.sphinxext.markup import BookDirective, showing


def _set(directive: BookDirective) -> dict[str, object]:
    ruleset, look = directive.game.ruleset(), directive.game.look
    return {"ruleset": ruleset, "picture": set_svg(ruleset.numbers, look), "impression": impression(look)}


def _eras(directive: BookDirective) -> dict[str, object]:
    """The piece that spans a set, from its highest number to its lowest, says most about it."""
    spans = {game: game.ruleset().numbers for game in directive.games}
    return {"pictures": {game: piece_svg(Piece(n[-1], n[0]), game.look, label="") for game, n in spans.items()}}


def setup(app: Sphinx) -> None:
    app.add_directive("domino-set", showing("set", _set, arguments=1))
    app.add_directive("domino-eras", showing("eras", _eras, arguments=1))
