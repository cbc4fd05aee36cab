"""Keeping old addresses alive: a look-up from anchor to page, and a forwarding page for each page that is gone.

A static host cannot redirect, and never sees an anchor, so `moved.js` does the looking up.
"""

import json
from collections import Counter, defaultdict
from pathlib import Path

import yaml
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from domino_history.sphinxext.domain import book_domain
from domino_history.sphinxext.games import is_users_page, user_games
from domino_history.sphinxext.markup import render_markup
from domino_history.web.slugs import game_page, slug

RELEASED = "_released.yml"
"""In the book's folder: each page that was ever released, with the page that takes its readers if it is gone."""


def anchors_by_page(env: BuildEnvironment) -> dict[str, list[str]]:
    """Every anchor of ours, and each section whose id no other has. A user's game never moves, and is left out."""
    data = book_domain(env).data
    sections = [(name, page) for page, names in data["sections"].items() for name in names]
    uses = Counter(name for name, _ in sections)
    pages = {name: page for name, page in sections if uses[name] == 1}
    pages |= {name: page for page, found in data["anchors"].items() if not is_users_page(page) for name, _ in found}
    by_page = defaultdict(list)
    for name, page in sorted(pages.items()):
        by_page[page].append(name)
    return by_page


def successors(app: Sphinx) -> dict[str, str]:
    """The pages that are gone, and for each the page that its readers are sent to."""
    listed, pages = Path(app.srcdir, RELEASED), app.env.found_docs
    released = yaml.load(listed.read_bytes(), yaml.BaseLoader) if listed.exists() else {}
    released |= {f"yours/{slug(game.name)}": game_page(game.name) for game in user_games(app.config)}
    return {old: new if new in pages else app.config.root_doc for old, new in released.items() if old not in pages}


def _write(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    # A script, as a page that is opened from a file may not fetch JSON.
    script = f"const bookAnchors = {json.dumps(anchors_by_page(app.env), separators=(',', ':'))};\n"
    Path(app.outdir, "anchors.js").write_text(script, encoding="utf-8")
    for old, new in successors(app).items():
        path = Path(app.outdir, f"{old}.html")
        path.parent.mkdir(parents=True, exist_ok=True)
        page = render_markup("moved", address=app.builder.get_relative_uri(old, new), root="../" * old.count("/"))
        path.write_text(page, encoding="utf-8")


def setup(app: Sphinx) -> None:
    app.connect("build-finished", _write)
