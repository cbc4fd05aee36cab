"""Anchors, links and citations, from a template's helpers to the written page."""

import io
import json

import pytest
from bs4 import BeautifulSoup
from docutils import nodes
from markupsafe import Markup
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from domino_history.sphinxext.fragments import Anchor, fragment
from domino_history.sphinxext.markup import anchor, link

RULES = "```{domino-vocabulary}\n```"
SOURCE = "```{domino-source} strutt-1801\n```"


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Writes some pages and builds all that there are. Gives the build's warnings, and a reader of its pages."""
    for writer in ("write_bundle", "write_openings"):
        monkeypatch.setattr(f"domino_history.sphinxext.directives.play.{writer}", lambda *_: None)
    book, out = tmp_path / "book", tmp_path / "out"
    (book / "catalogue").mkdir(parents=True)
    (book / "index.md").write_text("# Front\n\n```{toctree}\n:glob:\n**\n```\n")

    def run(pages, jobs=0):
        for name, text in pages.items():
            (book / f"{name}.md").write_text(f"# {name}\n\n{text}\n")
        warnings = io.StringIO()
        settings = {"extensions": ["myst_parser", "domino_history.sphinxext"], "html_theme": "sphinx_book_theme"}
        with docutils_namespace():
            Sphinx(book, None, out, tmp_path / "trees", "html", settings, None, warnings, parallel=jobs).build()
        return warnings.getvalue(), lambda name: BeautifulSoup((out / f"{name}.html").read_bytes(), "html.parser")

    return run


def test_helpers_become_nodes_between_raw_html():
    made = fragment(Markup("<p>See {}.</p><div {}></div>").format(link("there", "this"), anchor("here", "A & B")))
    assert [type(node) for node in made] == [nodes.raw, pending_xref, nodes.raw, Anchor, nodes.raw]
    assert (made[1]["reftarget"], made[3]["title"], made[4].astext()) == ("there", "A & B", '<div id="here"></div>')


def test_text_cannot_forge_a_node():
    forged = str(link("there", "this"))
    made = fragment(Markup('<p title="{0}">{0}</p>').format(forged))
    assert [type(node) for node in made] == [nodes.raw]
    assert BeautifulSoup(made.astext(), "html.parser").text == forged


def test_apostrophes_are_curled_in_text_alone():
    made = fragment(Markup('<p data-game="{0}">\n{0} {0} {1}</p>').format("o'er", "'tis"))
    assert made.astext() == '<p data-game="o&#39;er">\no’er o’er &#39;tis</p>'


@pytest.mark.parametrize("jobs", [0, 2])
def test_a_chapter_links_to_an_anchor_in_each_of_sphinxs_ways(build, jobs):
    links = "{ref}`vocabulary-deal`, {ref}`this <vocabulary-deal>`, {any}`vocabulary-deal`, [that](#vocabulary-deal)"
    warnings, read = build({"a": links, "rules": RULES} | dict.fromkeys("bcde", ""), jobs)
    assert not warnings
    found = read("a").article.find_all(href="rules.html#vocabulary-deal")
    assert [each.text for each in found] == ["deal", "this", "deal", "that"]


def test_the_look_up_follows_an_anchor_and_a_page_that_is_gone_forwards(build, tmp_path):
    def look_up():
        return json.loads((tmp_path / "out" / "anchors.js").read_text().partition("=")[2].rstrip(";\n"))

    (tmp_path / "book" / "_released.yml").write_text("a: b\nb: index\nold/page: also-gone\n")
    build({"a": f"{RULES}\n## Only here\n## Twice", "b": "## Twice"})
    assert {"vocabulary-deal", "only-here"} <= set(look_up()["a"]) and "twice" not in look_up()["a"]
    (tmp_path / "book" / "a.md").unlink()
    _, read = build({"c": RULES})
    assert "vocabulary-deal" in look_up()["c"] and "a" not in look_up()
    assert (read("a").a["href"], read("old/page").a["href"]) == ("b.html", "../index.html")
    assert read("b").article


def test_a_roles_words_stay_text_in_its_link(build):
    _, read = build({"a": "{game}`R&amp;D <1762-cards>`", "b": "```{domino-game} 1762-cards\n```"})
    assert read("a").article.find(href="b.html#game-1762-cards").text == "R&amp;D"


@pytest.mark.parametrize("other", [RULES, "(vocabulary-deal)=\n## Deal"])
def test_an_anchor_stands_in_one_place(build, other):
    assert "vocabulary-deal already stands in a" in build({"a": other, "b": RULES})[0]


def test_a_link_follows_its_anchor_to_another_page(build):
    build({"a": "{ref}`vocabulary-deal`", "b": RULES, "c": ""})
    _, read = build({"b": "", "c": RULES})
    assert read("a").article.find(href="c.html#vocabulary-deal")


def test_a_sources_page_follows_the_citations_of_it(build):
    def backlinks(text, others):
        _, read = build({"a": text} | others)
        return [each["href"] for each in read("catalogue/strutt-1801").select(".domino-back-links a[id]")]

    assert backlinks("Nothing.", {"catalogue/strutt-1801": SOURCE}) == []
    assert backlinks("So.{source}`strutt-1801: p. 1`", {}) == ["../a.html#cite-strutt-1801-1"]
    assert backlinks("Nothing.", {}) == []
