"""{domino-rules}: a game's rules and readings, each with its status and source."""

from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx

from domino_history.archive.gaps import gaps
from domino_history.sphinxext.clauses import clauses, reading_slugs
from domino_history.sphinxext.links import sheet_page
from domino_history.sphinxext.markup import BookDirective, render


class Rules(BookDirective):
    """With `:folded:` the list of rules starts closed, for a chapter that has many games."""

    required_arguments = 1
    option_spec: ClassVar = {"folded": directives.flag}

    def make(self) -> list[nodes.Node]:
        game = self.game
        return [
            render(
                "rules",
                game=game,
                clauses=clauses(game),
                readings=[(reading, clauses(game, name)) for name, reading in game.readings.items()],
                reading_slugs=reading_slugs(game),
                gaps=[gap for gap in gaps().values() if game.name in gap.rulesets],
                sheet=sheet_page(game),
                folded="folded" in self.options,
            )
        ]


def setup(app: Sphinx) -> None:
    app.add_directive("domino-rules", Rules)
