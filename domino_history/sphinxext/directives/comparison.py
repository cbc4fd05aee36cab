"""{domino-comparison}, games side by side, and {domino-step}, what changed from one game to another."""

from sphinx.application import Sphinx

from domino_history.archive.claims import Aspect, cells
from domino_history.rules.comparison import Comparison
from domino_history.sphinxext import shelf
from domino_history.sphinxext.markup import BookDirective, showing


def _side_by_side(directive: BookDirective) -> dict[str, object]:
    games = [*directive.games, *shelf.guests(directive.config)]
    return {
        "comparison": Comparison(tuple(game.ruleset() for game in games)),
        "own": len(directive.games),
        "aspects": {aspect: [cells(game.name, aspect) for game in games] for aspect in Aspect},
    }


def _step(directive: BookDirective) -> dict[str, object]:
    """For the same number of players, if there is one, so that the size of a hand compares like with like."""
    before, after = directive.games
    players = next((count for count in before.player_counts if count in after.player_counts), None)
    return {"comparison": Comparison((before.ruleset(players), after.ruleset(players)))}


def setup(app: Sphinx) -> None:
    app.add_directive("domino-comparison", showing("comparison", _side_by_side, arguments=1))
    app.add_directive("domino-step", showing("step", _step, arguments=2))
