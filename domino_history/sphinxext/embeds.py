"""The pages for an iframe: a table or a replay alone, without the book's frame, and with a link back to the sources."""

from functools import cache
from pathlib import Path

from docutils import nodes
from markupsafe import Markup
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform

from domino_history.files import PACKAGE
from domino_history.files.cache import fingerprint
from domino_history.records.samples import samples
from domino_history.sphinxext.assets import STYLES, entries_for
from domino_history.sphinxext.directives.play import TABLE_ASSETS, play_table
from domino_history.sphinxext.directives.replay import VIEWER_ASSETS
from domino_history.sphinxext.domain import book_domain
from domino_history.sphinxext.fragments import Fragment, raw
from domino_history.sphinxext.games import all_games
from domino_history.sphinxext.markup import render_markup
from domino_history.text import say
from domino_history.web.setup import first_game
from domino_history.web.slugs import game_page

TABLE = "embed/play"


class EmbedReplays(SphinxPostTransform):
    """Writes each replay a second time, from the nodes of the page that has it, as drawing it again would be slow."""

    default_priority = 9  # before its links are resolved for that page

    def run(self, **_: object) -> None:
        for node in self.document.findall(Fragment):
            if name := node.get("hand"):
                back = f"{self.env.docname}.html#hand-{name}"
                _write(self.app, f"embed/hand-{name}", samples()[name].record.title, back, node, VIEWER_ASSETS)


def _write_table(app: Sphinx, error: Exception | None) -> None:
    if not error:
        games = all_games(app.config)
        pages = {game.name: f"../{game_page(game.name)}.html" for game in games}
        table = play_table(first_game(games), is_fixed=False)
        back = "games.html" if "games" in app.env.found_docs else "index.html"
        _write(app, TABLE, say("embed.title.table"), back, table, TABLE_ASSETS, pages)


def _write(
    app: Sphinx, page: str, title: str, back: str, content: nodes.Node, assets: tuple[str, ...], games: object = None
) -> None:
    names = ("styles/pydata-sphinx-theme.css", *STYLES, "site.js", "words.js", "embed.js", *assets, "embed.css")
    html = render_markup(
        "embed",
        title=title,
        book=app.config.html_title,
        back=back,
        content=Markup("".join(_resolved(app, page, node).astext() for node in content.children)),
        names=names,
        version=_version(),
        entries=entries_for(names),
        games=games,
    )
    path = Path(app.outdir, f"{page}.html")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(html, encoding="utf-8")


def _resolved(app: Sphinx, page: str, node: nodes.Node) -> nodes.Node:
    if not isinstance(node, pending_xref):
        return node
    words = raw(node.astext())
    return book_domain(app.env).resolve_xref(app.env, page, app.builder, "link", node["reftarget"], node, words)


@cache
def _version() -> str:
    """Of our styles and scripts, so that a browser does not use those that it has from an earlier build."""
    return fingerprint(PACKAGE.glob("*/static/**/*"))[:8]


def setup(app: Sphinx) -> None:
    app.add_post_transform(EmbedReplays)
    app.connect("build-finished", _write_table)
