"""Pictures of pieces: a game's whole set, one piece from each of several games, and cards to cut out."""

from domino_history.engine import Piece
from domino_history.render.looks import impression
from domino_history.render.svg import cards_svg, piece_svg, set_svg
from domino_history.sphinxext.games import sheet_page
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.registry import BookDirective, Output, directive


@directive("set", arguments=1)
def _set(call: BookDirective) -> Output:
    ruleset, look = call.game.ruleset(), call.game.look
    return render("set", ruleset=ruleset, picture=set_svg(ruleset.numbers, look), impression=impression(look))


@directive("eras", arguments=1)
def _eras(call: BookDirective) -> Output:
    """The piece that spans a set, from its highest number to its lowest, says most about it."""
    spans = {game: game.ruleset().numbers for game in call.games}
    pictures = {game: piece_svg(Piece(span[-1], span[0]), game.look, label="") for game, span in spans.items()}
    return render("eras", pictures=pictures)


@directive("cards", arguments=1)
def _cards(call: BookDirective) -> Output:
    game = call.game
    sheets = cards_svg(game.ruleset().numbers, game.look)
    return render("cards", sheets=sheets, impression=impression(game.look), rules=sheet_page(game))
