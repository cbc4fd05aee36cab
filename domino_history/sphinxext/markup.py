"""Making the book's HTML. Templates escape whatever they are given, so a user's text stays text."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from urllib.parse import quote

import jinja2
from docutils import nodes
from markupsafe import Markup
from sphinx.util.docutils import SphinxDirective

from domino_history.archive.sources import Citation, Status
from domino_history.errors import DominoError
from domino_history.files import PACKAGE
from domino_history.render.markup import say_html
from domino_history.rules import Game, library
from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.games import slug

# As HTML and JSON escape it, after a letter and outside any tag. Sphinx curls only those in the chapters' own prose.
_APOSTROPHE = re.compile(r"(?<=\w)(?:&#39;|&#x27;|\\u0027)(?![^<>]*>)")


class BookDirective(SphinxDirective):
    """A directive whose errors are reported at its place in the chapter."""

    final_argument_whitespace = True

    def make(self) -> Sequence[nodes.Node]:
        raise NotImplementedError

    def run(self) -> list[nodes.Node]:
        try:
            return list(self.make())
        except DominoError as error:
            raise self.error(str(error)) from None

    @property
    def game(self) -> Game:
        """The game that the first argument names."""
        return shelf.game_named(self.config, self.arguments[0])

    @property
    def games(self) -> list[Game]:
        """The games that the arguments name."""
        return [shelf.game_named(self.config, name) for name in " ".join(self.arguments).split()]

    def section(self, anchor: str, title: str, *content: nodes.Node) -> nodes.section:
        """A section that stands in the page's table of contents."""
        section = nodes.section("", nodes.title(title, title), *content, ids=[anchor])
        self.state.document.set_id(section)
        return section


def showing(template: str, values: Callable[[BookDirective], Mapping[str, object]], arguments: int = 0) -> type:
    """A directive that only fills in a template."""

    class Showing(BookDirective):
        required_arguments = arguments

        def make(self) -> list[nodes.Node]:
            return [render(template, **values(self))]

    return Showing


def raw(html: str) -> nodes.raw:
    return nodes.raw("", _APOSTROPHE.sub("’", str(html)), format="html")


def render(template: str, /, **values: object) -> nodes.raw:
    return raw(_templates().get_template(f"{template}.html").render(values))


def say(key: str, /, **values: object) -> Markup:
    """A sentence of the catalogue, as HTML. A value that is a function is given its words as markup."""
    for name, value in values.items():
        if callable(value) and not isinstance(value, jinja2.Undefined):
            values[name] = lambda words, wrap=value: Markup.escape(wrap(Markup(words)))
    return Markup(say_html(key, **values))


def cite(citation: Citation | None, text: str = "") -> Markup:
    """A link to the source's page in the catalogue, which links back."""
    if not citation:
        return Markup()
    return Markup('<a class="domino-cite" data-cite="{}" data-place="{}">{}</a>').format(
        slug(citation.source.id), citation.place, text or citation
    )


def badge(status: Status | None) -> Markup:
    """None is a what-if."""
    meaning = status.meaning if status else "A value that a reader chose. It cites nothing."
    return Markup('<span class="domino-badge" data-status="{0}" title="{1}">{0}</span>').format(
        status or "what-if", meaning
    )


def anchor(name: str, title: str, found_as: str = "") -> Markup:
    """Attributes that make an element a target for `link` and `{ref}`. With `found_as`, search lists it as that."""
    return Markup('id="{}" data-anchor="{}" data-found-as="{}"').format(id_of(name), title, found_as)


def id_of(label: str) -> str:
    return label.rpartition("#")[2]


def link(target: str, text: object) -> Markup:
    """A link to an anchor on any page, or to a path from the site's root, such as `/play.html#ruleset=NAME`.

    Of several targets parted by `|`, it takes the first that exists.
    """
    return Markup('<a href="book:{}">{}</a>').format(target, text)


def table_link(game: str, text: str) -> Markup:
    return link(f"/play.html#ruleset={quote(game, safe='')}", text)


def game_anchor(game: str) -> str:
    return _label(game, f"game-{slug(game)}")


def rule_anchor(game: str, rule: str) -> str:
    return _label(game, f"rule-{slug(game)}-{rule}")


def _label(game: str, anchor: str) -> str:
    """Labels are shared by the whole book, so those of a user's game, which has a page to itself, begin with it."""
    return anchor if game in library.names() else f"{shelf.guest_page(game)}#{anchor}"


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader([PACKAGE / layer / "templates" for layer in ("sphinxext", "web")]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (say, cite, badge, anchor, link, table_link, game_anchor, rule_anchor, id_of, slug)
    templates.globals.update({helper.__name__: helper for helper in helpers}, Status=Status)
    templates.globals["parts"] = templates.get_template("parts.html").module
    return templates
