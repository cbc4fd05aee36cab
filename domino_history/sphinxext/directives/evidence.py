"""{domino-statuses}, what each badge means, and {domino-evidence}, how much of each game has which."""

from sphinx.application import Sphinx

from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.markup import showing


def setup(app: Sphinx) -> None:
    app.add_directive("domino-statuses", showing("statuses", lambda _: {}))
    app.add_directive("domino-evidence", showing("evidence", lambda page: {"games": shelf.games(page.config)}))
