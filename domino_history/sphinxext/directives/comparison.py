"""{domino-comparison}, games side by side, and {domino-step}, what changed from one game to another."""

from sphinx.application import Sphinx

from domino_history.archive.claims import Aspect, cells
from domino_history.rules.comparison import Comparison, at_same_players
from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.markup import BookDirective, showing


def _side_by_side(directive: BookDirective) -> dict[str, object]:
    """The chapter's games settle the number of players, and a user's own follow where they can."""
    own, guests = at_same_players(directive.games), shelf.guests(directive.config)
    games = [*directive.games, *guests]
    return {
        "comparison": Comparison((*own, *(at_same_players([own[0], guest])[1] for guest in guests))),
        "own": len(directive.games),
        "aspects": {aspect: [cells(game.name, aspect) for game in games] for aspect in Aspect},
    }


def _step(directive: BookDirective) -> dict[str, object]:
    return {"comparison": Comparison(at_same_players(directive.games))}


def setup(app: Sphinx) -> None:
    app.add_directive("domino-comparison", showing("comparison", _side_by_side, arguments=1))
    app.add_directive("domino-step", showing("step", _step, arguments=2))
