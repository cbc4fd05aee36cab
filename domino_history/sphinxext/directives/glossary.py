"""{domino-glossary}: the words of the game, each with its earliest witness."""

from itertools import groupby

from docutils import nodes
from sphinx.application import Sphinx

from domino_history.archive.glossary import glossary
from domino_history.sphinxext.games import unaccented
from domino_history.sphinxext.markup import BookDirective, render


class Glossary(BookDirective):
    def make(self) -> list[nodes.Node]:
        entries = sorted(glossary().values(), key=lambda entry: unaccented(entry.term).upper())
        return [
            self.section(f"letter-{letter.lower()}", letter, render("glossary", entries=found))
            for letter, found in groupby(entries, key=lambda entry: unaccented(entry.term)[0].upper())
        ]


def setup(app: Sphinx) -> None:
    app.add_directive("domino-glossary", Glossary)
