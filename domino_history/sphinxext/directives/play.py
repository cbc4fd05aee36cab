"""A table to play at, for one game or, with no argument, for all of them."""

import sys
from pathlib import Path
from urllib.parse import urlsplit

from markupsafe import Markup
from sphinx.application import Sphinx

from domino_history.files.tree import MAX_BYTES
from domino_history.sphinxext.games import all_games, source_path
from domino_history.sphinxext.registry import BookDirective, Output, directive
from domino_history.text import say
from domino_history.web.bundling import pyodide
from domino_history.web.bundling.bundle import write_bundle
from domino_history.web.controller import TableController
from domino_history.web.display import panels
from domino_history.web.display.board import empty_board
from domino_history.web.setup import Setup, first_game


@directive("play", optional_arguments=1, assets=("play/table.css", "play/start.js"))
def _play(call: BookDirective) -> Output:
    game = call.game if call.arguments else first_game(call.all_games)
    table = TableController(Setup(game, game.player_counts[0]).start(seed=0))
    parts = empty_board(table) | {"heading": panels.heading(game)}
    return call.render(
        game=game,
        fixed_game=game.name if call.arguments else "",
        parts={name: Markup(html) for name, html in parts.items()},
        file_limit=MAX_BYTES,
        cdn=urlsplit(pyodide.CDN).hostname,
    )


def write_python(app: Sphinx, error: Exception | None) -> None:
    folder = Path(app.outdir, "_static", "play")
    if not error and (reason := write_bundle(folder, all_games(app.config), source_path)):
        # Not a warning, which would fail the build; and not through Sphinx's log, which a quiet build hides.
        print(say("site.build.cdn", reason=reason, address=pyodide.CDN), file=sys.stderr)
