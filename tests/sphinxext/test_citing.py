"""References and licences in the built site."""

from fnmatch import fnmatch

import pytest
from bs4 import BeautifulSoup

from domino_history.archive.bibliography import own_citation
from domino_history.archive.dates import read_date
from domino_history.archive.sources import sources
from domino_history.files import DATA, PACKAGE
from domino_history.sphinxext.directives.licences import components
from domino_history.web.bundling.bundle import _PACKAGES

pytestmark = pytest.mark.xdist_group("site")

COMPONENTS = [each for part in components().values() for each in part]


def text_of(path, selector):
    return " ".join(BeautifulSoup(path.read_bytes(), "html.parser").select_one(selector).text.split())


@pytest.mark.parametrize(
    ("source", "reference"),
    [
        (
            "strutt-1801",
            "Joseph Strutt, edited by William Hone. The Sports and Pastimes of the People of England, Hone’s edition, "
            "1845 printing, pp. 322–323. London: Thomas Tegg, 1845. First published 1801. "
            "Project Gutenberg ebook 48983.",
        ),
        ("mercure-1770", "Manoury. Mercure de France. August 1770. Seen through Lalanne 2025."),
        (
            "gambit",
            "“Dominoes Rules”, in gambit.com. Undated. https://gambit.com/rules/dominoes (read on 2 January 2027).",
        ),
    ],
)
def test_a_sources_page_offers_a_reference(site, source, reference):
    assert text_of(site / "catalogue" / f"{source}.html", ".domino-reference") == reference


def test_a_sources_address_and_day_of_access_are_fields_and_not_prose():
    for source in sources().values():
        assert bool(source.url) == bool(source.accessed), source.id
        assert source.url or "http" not in source.copy, source.id
        assert not (source.url and (source.url in source.copy or str(read_date(source.accessed)) in source.copy))


def test_the_archives_citation_has_a_year_on_a_page_and_in_the_downloads(site):
    year = str(own_citation().year)
    assert year in text_of(site / "1762.html", ".domino-citing")
    for name in ("citation.bib", "citation.json", "CITATION.cff"):
        assert year in (site / "downloads" / name).read_text("utf-8")


def test_all_that_the_site_ships_is_ours_or_has_its_licence_listed(site):
    def names(folder):
        return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}

    folders = PACKAGE / "sphinxext" / "static", PACKAGE / "web" / "static", DATA / "book" / "_static"
    theirs = names(site / "_static").difference(*map(names, folders))
    generated = ["play/python.zip", "play/runtime.mjs", "openings/*", "same-deal/*"]
    patterns = [*generated, *(pattern for each in COMPONENTS for pattern in each.files)]
    assert [name for name in theirs if not any(fnmatch(name, pattern) for pattern in patterns)] == []
    in_the_bundle = {{"yaml": "pyyaml", "attr": "attrs"}.get(name, name) for name in _PACKAGES} - {"domino_history"}
    assert in_the_bundle <= {each.package for each in COMPONENTS}


def test_each_licence_is_linked_and_shipped_whole(site):
    page = (site / "reuse.html").read_text("utf-8")
    texts = {each.name: (site / each.path).read_text("utf-8") for each in COMPONENTS}
    for each in COMPONENTS:
        assert f'href="{each.path}"' in page and (each.package or each.holder)
        assert len(texts[each.name]) > 700 and "<<" not in texts[each.name], each.name
    assert "Mozilla Public License Version 2.0" in texts["Pyodide"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in texts["Python"]
    assert "Kirill Simonov" in texts["PyYAML"]
    assert (site / "licences" / "domino-history.txt").read_text("utf-8") == (DATA / "LICENSE").read_text("utf-8")
