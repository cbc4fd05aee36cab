"""{domino-title}: the title of a generated page, as a JSON string.

A heading is read as markup, and its words become an anchor. A user's words must do neither, so they are put in later.
"""

import json

from docutils import nodes
from sphinx.application import Sphinx

from domino_history.sphinxext.markup import BookDirective


class Title(BookDirective):
    has_content = True

    def make(self) -> list[nodes.Node]:
        next(self.state.document.findall(nodes.title))[:] = [nodes.Text(json.loads(self.content[0]))]
        return []


def setup(app: Sphinx) -> None:
    app.add_directive("domino-title", Title)
