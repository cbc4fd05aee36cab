"""{domino-play}: a table for one game or, with no argument, for all of them."""

import sys
from pathlib import Path
from urllib.parse import urlsplit

from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx

from domino_history.files.tree import MAX_BYTES
from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.links import source_path
from domino_history.sphinxext.markup import BookDirective, render
from domino_history.web.bundling import pyodide
from domino_history.web.bundling.bundle import write_bundle
from domino_history.web.controller import TableController
from domino_history.web.display import panels
from domino_history.web.display.board import empty_board
from domino_history.web.setup import Setup, first_game


class PlayDirective(BookDirective):
    optional_arguments = 1

    def make(self) -> list[nodes.Node]:
        use_assets(self.env, "play/table.css", "play/start.js")
        game = self.game if self.arguments else first_game(shelf.games(self.config))
        table = TableController(Setup(game, game.player_counts[0]).start(seed=0))
        parts = empty_board(table) | {"heading": panels.heading(game), "caption": panels.caption(game)}
        return [
            render(
                "play",
                game=game,
                slot=game.name if self.arguments else "",
                parts={name: Markup(html) for name, html in parts.items()},
                file_limit=MAX_BYTES,
                cdn=urlsplit(pyodide.CDN).hostname,
            )
        ]


def _write_python(app: Sphinx, error: Exception | None) -> None:
    folder = Path(app.outdir, "_static", "play")
    if not error and (reason := write_bundle(folder, shelf.games(app.config), source_path)):
        # Not a warning, which would fail the build; and not through Sphinx's log, which a quiet build hides.
        print(f"Note: {reason}, so the play tables will load Pyodide from {pyodide.CDN}", file=sys.stderr)


def setup(app: Sphinx) -> None:
    app.add_directive("domino-play", PlayDirective)
    app.connect("build-finished", _write_python)
