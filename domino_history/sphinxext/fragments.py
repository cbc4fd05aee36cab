"""Docutils nodes for a template's output: raw HTML, with links and anchors as nodes of their own between.

Jinja can only join strings, so a helper that makes a node leaves a placeholder in its place. A user's text cannot
forge one, because it begins with `<`, which every template escapes.
"""

from collections.abc import Mapping
from html.parser import HTMLParser
from itertools import count

from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.writers.html5 import HTML5Translator

_OPEN, _CLOSE = "<?node ", "?>"
_keys = count()
_unplaced: dict[int, nodes.Element] = {}


class Fragment(nodes.General, nodes.Element):
    """The output of one template. It writes nothing but its children."""

    child_text_separator = ""


class Anchor(nodes.Invisible, nodes.Element):
    """Stands before an HTML element that links may lead to. It has an `id`, a `title` and a `kind` for search."""


class Link(nodes.reference):
    """A reference with any `html_attributes`. Unlike docutils' own, it may stand outside a paragraph."""


def placeholder(node: nodes.Element) -> Markup:
    """Markup that becomes the node in the next call of `fragment`."""
    _unplaced[key := next(_keys)] = node
    return Markup(f"{_OPEN}{key}{_CLOSE}")


def fragment(markup: str) -> Fragment:
    """The markup as nodes, with each placeholder replaced by its node."""
    made, (html, *parts) = Fragment(), str(markup).split(_OPEN)
    for part in parts:
        key, _, after = part.partition(_CLOSE)
        node = _unplaced[int(key)]
        # An anchor is written among an element's attributes, and its node goes before that element.
        cut = html.rindex("<") if isinstance(node, Anchor) else len(html)
        made += [raw(html[:cut]), node.deepcopy() if node.parent else node]
        html = html[cut:] + after
    _unplaced.clear()
    made += raw(html)
    return made


def raw(html: str) -> nodes.raw:
    """With the apostrophes of its text curled, as Sphinx curls only those in the chapters' own prose."""
    if "&#39;" in html:
        finder, lines = _ApostropheFinder(), html.split("\n")
        finder.feed(html)
        for number, column in reversed(finder.places):
            before, after = lines[number - 1][:column], lines[number - 1][column:]
            if before[-1:].isalnum():
                lines[number - 1] = f"{before}’{after.removeprefix('&#39;')}"
        html = "\n".join(lines)
    return nodes.raw("", html, format="html")


def attributes(values: Mapping[str, object]) -> Markup:
    """HTML attributes, named as for `render.markup.element`."""
    return Markup().join(
        Markup(" {}" if value is True else ' {}="{}"').format(name.rstrip("_").replace("_", "-"), value)
        for name, value in values.items()
    )


class TextParser(HTMLParser):
    """An HTML parser that passes over drawings, which are most of the book's tags."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "svg":
            self.set_cdata_mode(tag)  # undocumented, and only for speed


class _ApostropheFinder(TextParser):
    """Notes the line and column of each escaped apostrophe that is in text, and not in an attribute."""

    def __init__(self) -> None:
        super().__init__(convert_charrefs=False)
        self.places: list[tuple[int, int]] = []

    def handle_charref(self, name: str) -> None:
        if name == "39":
            self.places.append(self.getpos())


def _open_link(writer: HTML5Translator, node: Link) -> None:
    writer.body.append(f"<a{attributes({**node['html_attributes'], 'href': node['refuri']})}>")


def setup(app: Sphinx) -> None:
    app.add_node(Link, html=(_open_link, lambda writer, _: writer.body.append("</a>")))
    for kind in (Fragment, Anchor):
        app.add_node(kind, html=(lambda *_: None, lambda *_: None))
