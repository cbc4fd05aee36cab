"""What a game's page asks of a small phone, and how large any page is."""

import re

import pytest

from benchmarks.pages import MOST_ELEMENTS, states_of
from domino_history.rules import library

pytestmark = pytest.mark.xdist_group("site")

PHONE = {"width": 360, "height": 640}


def test_the_rules_fit_two_screens_which_load_no_engine(new_page):
    page, asked, too_long = new_page(viewport=PHONE), [], {}
    page.on("request", lambda request: asked.append(request.url))
    for name in library.names():
        page.goto(f"games/{name}.html")
        page.add_style_tag(content=":root { --domino-sans: Arial !important }")  # as wide as a phone's, unlike Linux's
        last, header = (
            page.locator(".domino-told").last.bounding_box(),
            page.locator(".bd-header-article").bounding_box(),
        )
        if (over := last["y"] + last["height"] - (2 * PHONE["height"] - header["height"])) > 0:
            too_long[name] = over
    assert too_long == {}
    assert [url for url in asked if ".mjs" in url or ".woff" in url] == []


@pytest.mark.parametrize("anchor", ["hand-1762-basket", "rule-1762-cards-stuck", "how-to-play"])
def test_reading_beside_the_table_loads_no_engine(new_page, anchor):
    page, asked = new_page(viewport=PHONE), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"games/1762-cards.html#{anchor}", wait_until="networkidle")
    assert [url for url in asked if ".mjs" in url] == []


def test_no_page_has_too_many_elements(page, site):
    """Every page is counted as written, and the largest again with their scripts run, and in their fullest states."""
    names = (path.relative_to(site).as_posix() for path in site.rglob("*.html"))
    counts = {name: len(re.findall(rb"<[a-zA-Z]", (site / name).read_bytes())) for name in names}
    for name in {*sorted(counts, key=counts.get)[-6:], "compare.html"}:
        page.goto(name)
        counts[name] = max(counts[name], page.evaluate("document.querySelectorAll('*').length"))
    for name, address in states_of(site).items():
        page.goto("about:blank")
        page.goto(address)
        counts[name] = page.evaluate("document.querySelectorAll('*').length")
    assert len(counts) > 2 * len(library.names())
    assert {name: count for name, count in counts.items() if count > MOST_ELEMENTS} == {}
