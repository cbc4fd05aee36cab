"""A table to play at, for one game or for all of them."""

import sys
from pathlib import Path

from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx

from domino_history.rules import Game
from domino_history.sphinxext.directives.app import APP_ASSETS
from domino_history.sphinxext.directives.embed_code import embed_code
from domino_history.sphinxext.games import all_games, source_path
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.measures.laboratory import measured
from domino_history.sphinxext.registry import BookDirective, Output, directive
from domino_history.text import say
from domino_history.web.bundling import pyodide
from domino_history.web.bundling.bundle import write_bundle, write_openings
from domino_history.web.controller import TableController
from domino_history.web.display import panels
from domino_history.web.display.board import empty_board
from domino_history.web.lab.results import MEASURED
from domino_history.web.setup import Setup, first_game

TABLE_ASSETS = (*APP_ASSETS, "play/table.css", "play/review.css")


@directive("play", assets=TABLE_ASSETS)
def _play(call: BookDirective) -> Output:
    return [play_table(first_game(call.all_games), is_fixed=False), embed_code(call)]


def play_table(game: Game, *, is_fixed: bool) -> nodes.Node:
    table = TableController(Setup(game, game.player_counts[0]).start(seed=0))
    parts = empty_board(table) | {"heading": panels.heading(game)}
    return render(
        "play",
        game=game,
        fixed_game=game.name if is_fixed else "",
        parts={name: Markup(html) for name, html in parts.items()},
    )


def write_python(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    folder, games = Path(app.outdir, "_static", "play"), all_games(app.config)
    data = [(MEASURED, measured(games))] if "lab" in app.env.found_docs else []
    write_openings(folder.with_name("openings"), games, source_path)
    if reason := write_bundle(folder, games, source_path, *data):
        # Not a warning, which would fail the build; and not through Sphinx's log, which a quiet build hides.
        print(say("site.build.cdn", reason=reason, address=pyodide.CDN), file=sys.stderr)
