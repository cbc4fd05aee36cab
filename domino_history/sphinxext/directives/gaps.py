"""{domino-disagreements}, where the sources differ or slip, and {domino-gaps}, where they are silent."""

from docutils import nodes
from sphinx.application import Sphinx

from domino_history.archive.disagreements import Kind, disagreements
from domino_history.archive.gaps import gaps
from domino_history.rules import library, term_named
from domino_history.sphinxext.markup import BookDirective, render, showing


class Disagreements(BookDirective):
    def make(self) -> list[nodes.Node]:
        return [
            self.section(kind.value, kind.label, render("disagreements", items=items, game=library.game))
            for kind in Kind
            if (items := [item for item in disagreements().values() if item.kind is kind])
        ]


def _gaps(directive: BookDirective) -> dict[str, object]:
    return {"gaps": gaps().values(), "game": library.game, "term": term_named}


def setup(app: Sphinx) -> None:
    app.add_directive("domino-disagreements", Disagreements)
    app.add_directive("domino-gaps", showing("gaps", _gaps))
