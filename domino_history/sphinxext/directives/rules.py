"""{domino-rules}: a game's rules and readings, each with its status and source."""

from sphinx.application import Sphinx

from domino_history.archive.gaps import gaps
from domino_history.sphinxext.edition import clauses
from domino_history.sphinxext.markup import BookDirective, showing
from domino_history.sphinxext.site.staging import sheet_page


def _rules(directive: BookDirective) -> dict[str, object]:
    game = directive.game
    return {
        "game": game,
        "clauses": clauses(game),
        "readings": [(reading, clauses(game, name)) for name, reading in game.readings.items()],
        "gaps": [gap for gap in gaps().values() if game.name in gap.rulesets],
        "sheet": sheet_page(game),
    }


def setup(app: Sphinx) -> None:
    app.add_directive("domino-rules", showing("rules", _rules, arguments=1))
