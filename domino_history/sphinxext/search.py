"""The search page and its index.

Sphinx's own search ignores years, minds accents, leads to a page rather than to a rule, and takes titles for HTML.
"""

import html
import json
import re
from collections.abc import Iterator
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from domino_history.sphinxext.links import ANCHOR

_UNREAD = re.compile(r'<(script|style|template|svg|sup|ol(?= class="domino-notes"))\b.*?</\1>', re.DOTALL)
_TARGET = re.compile(rf"<[^<>]*?{ANCHOR.pattern}[^<>]*>")

#: Its anchor, its title, what kind of thing it is, and its text.
Passage = tuple[str, str, str, str]


def _passages(section: nodes.section) -> Iterator[Passage]:
    """The section's own text, and that of each rule, word or other target in it."""
    own = []
    for block in section.children[1:]:
        for node in () if isinstance(block, nodes.section | nodes.comment) else block.findall(nodes.Text):
            if not isinstance(node.parent, nodes.raw):
                own.append(html.escape(node.astext()))
                continue
            before, *found = _TARGET.split(_UNREAD.sub("", node.astext()))
            own.append(before)
            for name, title, kind, text in zip(*[iter(found)] * 4, strict=True):
                if kind:
                    yield name, html.unescape(title), html.unescape(kind), _plain(text)
                else:
                    own.append(text)
        own.append(" ")
    if text := _plain("".join(own)):
        yield section["ids"][0], section[0].astext(), "", text


def _plain(markup: str) -> str:
    spaced = re.sub(r"<[^>]*>", " ", re.sub(r"</?(a|em|cite)\b[^>]*>", "", markup))
    return " ".join(html.unescape(spaced).split())


def _note_passages(app: Sphinx, doctree: nodes.document) -> None:
    if "nosearch" not in app.env.metadata[app.env.docname]:
        found = [passage for section in doctree.findall(nodes.section) for passage in _passages(section)]
        app.env.domaindata["domino"]["passages"][app.env.docname] = found


def _search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, object], str]]:
    passages = app.env.domaindata["domino"]["passages"]
    index = [(page, app.env.titles[page].astext(), passages.get(page, [])) for page in app.env.collect_relations()]
    # A script, as a page that is opened from a file may not fetch JSON.
    script = f"const bookIndex = {json.dumps(index, separators=(',', ':'))};\n"
    Path(app.outdir, "search-index.js").write_text(script, encoding="utf-8")
    yield "search", {"title": "Search"}, "search.html"


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", lambda app: setattr(app.builder, "search", False))
    app.connect("doctree-read", _note_passages, priority=900)
    app.connect("html-collect-pages", _search_page)
