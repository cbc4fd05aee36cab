"""Games side by side, and what changed from one game to another."""

from domino_history.archive.claims import Aspect, cells
from domino_history.rules.comparison import Comparison, at_same_players
from domino_history.sphinxext.games import user_games
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.registry import BookDirective, Output, directive


@directive("comparison", arguments=1)
def _comparison(call: BookDirective) -> Output:
    """The chapter's games settle the number of players, and a user's own follow where they can."""
    own, added = at_same_players(call.games), user_games(call.config)
    comparison = Comparison((*own, *(at_same_players([own[0], game])[1] for game in added)))
    aspects = {aspect: [cells(game.name, aspect) for game in (*call.games, *added)] for aspect in Aspect}
    return render("comparison", comparison=comparison, own=len(own), aspects=aspects)


@directive("step", arguments=2)
def _step(call: BookDirective) -> Output:
    return render("step", comparison=Comparison(at_same_players(call.games)))
