"""Rendering the book's templates, and the helpers that they call. They escape all text that they are given."""

from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import quote, urlsplit

import jinja2
from markupsafe import Markup, escape

from domino_history.archive.sources import Citation, Status
from domino_history.files import PACKAGE
from domino_history.files.tree import MAX_BYTES
from domino_history.render import layout, svg
from domino_history.render.evidence import badge, cited_sentence
from domino_history.render.looks import impression
from domino_history.render.markup import unbroken
from domino_history.render.viewer import cloth
from domino_history.rules import VOCABULARY, Ruleset, library, term_named
from domino_history.rules.background import OtherName
from domino_history.sphinxext.domain import xref
from domino_history.sphinxext.fragments import Anchor, Fragment, fragment, placeholder, raw
from domino_history.sphinxext.games import sheet_page
from domino_history.text import fill, template
from domino_history.web.bundling.pyodide import CDN
from domino_history.web.lab.state import LabState
from domino_history.web.slugs import game_page, slug


def render(name: str, /, **values: object) -> Fragment:
    return fragment(render_markup(name, **values))


def render_markup(name: str, /, **values: object) -> Markup:
    """For use within another template."""
    return Markup(_templates().get_template(f"{name}.html").render(values))


def say(key: str, /, **values: object) -> Markup:
    """As `say_html`, but in Jinja's own kind of markup. A value that is a function is given its words as that too."""
    for name, value in values.items():
        if callable(value) and not isinstance(value, jinja2.Undefined):
            values[name] = lambda words, wrap=value: escape(wrap(Markup(words)))
    return Markup(fill(template(key), values, escape))


def link(target: str, text: object = "", caller: Callable[[], str] | None = None, **attributes: object) -> Markup:
    """A link to an anchor on any page, or to a path from the site's root, such as `/play.html#ruleset=NAME`.

    In a template, `{% call link(target) %}` gives it the block as its text.
    """
    return placeholder(xref(str(target), raw(str(escape(caller() if caller else text))), **attributes))


def table_link(game: str, text: str) -> Markup:
    return link(f"/play.html#ruleset={quote(game, safe='')}", text)


def lab_link(ruleset: Ruleset, text: str, before: Ruleset | None = None, **attributes: Any) -> Markup:
    """The laboratory starts from a documented game, so a change that leads to one from a what-if is turned round."""
    state = LabState.of(ruleset, before)
    if before and LabState.of(before).is_changed and not LabState.of(ruleset).is_changed:
        state = LabState.of(before, ruleset)
    return link(f"/lab.html{state.fragment}", text, **attributes)


def cite(citation: Citation | None, text: str = "") -> Markup:
    """A link to the source's page in the catalogue, which links back."""
    if not citation:
        return Markup()
    node = xref(slug(citation.source.id), raw(str(escape(text or citation))), class_="domino-cite")
    node["reftype"], node["place"] = "cite", citation.place
    return placeholder(node)


def anchor(label: str, title: object, kind: str = "") -> Markup:
    """The attribute that makes an element a target for `link` and `{ref}`. With a `kind`, search lists it."""
    node = Anchor(id=str(id_of(label)), title=escape(title).unescape(), kind=kind)
    return Markup('id="{}"{}').format(node["id"], placeholder(node))


def in_its_language(name: OtherName) -> Markup:
    return Markup('<span lang="{}">{}</span>').format(name.language, name) if name.language else escape(name)


def game_anchor(game: str) -> str:
    return _label(game, f"game-{slug(game)}")


def rule_anchor(game: str, rule: str) -> str:
    return _label(game, f"rule-{slug(game)}-{rule}")


def id_of(label: str) -> str:
    return label.rpartition("#")[2]


def _label(game: str, anchor: str) -> str:
    """The label under which `BookDomain.get_objects` lists an anchor of this game."""
    return anchor if game in library.names() else f"{game_page(game)}#{anchor}"


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader([PACKAGE / layer / "templates" for layer in ("sphinxext", "web")]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    helpers = (say, cite, badge, anchor, link, table_link, lab_link, game_anchor, rule_anchor, id_of, slug, sheet_page)
    templates.globals.update({helper.__name__: helper for helper in helpers}, Status=Status, VOCABULARY=VOCABULARY)
    templates.globals.update(library=library, term_named=term_named, layout=layout, svg=svg, impression=impression)
    templates.globals.update(cited_sentence=cited_sentence, cloth=cloth)
    templates.globals.update(MAX_BYTES=MAX_BYTES, PYODIDE_HOST=urlsplit(CDN).hostname)
    templates.filters.update(unbroken=unbroken, in_its_language=in_its_language)
    templates.globals["parts"] = templates.get_template("parts.html").module
    return templates
