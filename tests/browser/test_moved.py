"""Old addresses still arrive at their subjects."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml
from playwright.sync_api import expect

from domino_history.records.samples import samples
from domino_history.site.source_tree import BOOK
from domino_history.sphinxext.markup import render_markup
from domino_history.sphinxext.moved import RELEASED
from domino_history.web.storage.links import play_link

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.in_cpython]

FROZEN = yaml.safe_load((Path(__file__).parents[1] / "sphinxext" / "frozen" / "anchors.yaml").read_bytes())


def arrive(page, address):
    """Open an address, and return the page on which its subject came into sight."""
    page.goto("about:blank")
    page.goto(address, wait_until="commit")
    anchor = urlsplit(address).fragment.partition("&")[0]
    subject = page.locator(f".dh-viewer:has(#{anchor})" if "-move-" in anchor else f"#{anchor}")
    expect(subject).to_be_in_viewport(timeout=60_000)
    return page.locator("[data-page]").get_attribute("data-page")


@pytest.mark.parametrize("old", FROZEN)
def test_each_kind_of_released_anchor_arrives_from_its_old_page(page, old):
    last_of_each_kind = {anchor.partition("-")[0]: anchor for anchor in FROZEN[old].split()}
    for anchor in last_of_each_kind.values():
        assert arrive(page, f"{old}#{anchor}")


@pytest.mark.parametrize(
    ("address", "now"),
    [
        ("1762.html#reading-1762-cards-stop-at-last-round", "games/1762-cards"),
        ("1762.html#hand-1762-basket-2-move-4", "games/1762-cards"),
        ("games/1914-block.html#hand-four-handed-block-move-3", "replays/four-handed-block"),
        ("games/1914-block.html#replay-four-handed-block", "replays/four-handed-block"),
        ("1770.html#replay-1770-forty-five", "games/1770-nines"),
        ("jamaica.html#rule-modern-six-love-match", "games/modern-six-love"),
        ("about.html#claim-set-of-21", "timeline"),
        ("manual/python.html#term-boneyard", "glossary"),
    ],
)
def test_any_anchor_arrives_from_any_page(page, address, now):
    assert arrive(page, address) == now


def test_a_replay_keeps_its_move_and_its_seat_and_back_is_no_trap(page):
    page.goto("about.html")
    page.evaluate("location = 'today.html#hand-modern-boneyard-move-5&seat=2'")
    page.wait_for_url("**/games/modern-draw.html#hand-modern-boneyard-move-5&seat=2")
    viewer = page.locator("#hand-modern-boneyard .dh-viewer")
    expect(viewer.get_by_role("slider")).to_have_value("5")
    expect(viewer.locator("select")).to_have_value("2")
    page.go_back()
    page.wait_for_url("**/about.html")


def test_a_game_that_was_shared_from_a_chapters_table_opens_on_its_page(visit):
    page = visit(f"1911.html{play_link(samples()['foster-block'].match)}&hand=1&step=6&table=1914-block")
    page.wait_for_url("**/games/1914-block.html*")
    expect(page.locator("[data-domino-play]")).to_have_attribute("data-state", "your-turn", timeout=120_000)
    expect(page.locator("[data-part=line] [data-step='6']")).to_be_in_viewport()


def test_an_anchor_arrives_from_a_page_that_is_gone_and_from_a_file(page, site):
    forwarding = render_markup("moved", address="index.html", root="")
    page.route("**/gone.html", lambda route: route.fulfill(body=forwarding, content_type="text/html"))
    assert arrive(page, "gone.html#rule-1762-cards-stuck") == "games/1762-cards"
    assert arrive(page, f"{(site / '1762.html').as_uri()}#rule-1762-cards-stuck") == "games/1762-cards"


def test_the_look_up_is_loaded_only_for_a_missing_anchor_and_an_unknown_one_goes_nowhere(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("glossary.html#term-boneyard", wait_until="networkidle")
    assert not [url for url in asked if url.endswith("anchors.js")]
    page.evaluate("location.hash = 'constructor'")
    page.wait_for_function("typeof bookAnchors === 'object'")
    assert page.url.endswith("/glossary.html#constructor")


def test_every_chapter_is_listed_as_released_and_every_released_page_answers(site):
    released = yaml.load((BOOK / RELEASED).read_bytes(), yaml.BaseLoader)
    assert {path.stem for path in BOOK.glob("*.md")} - {"index"} - set(released) == set()
    assert [page for page in (*released, *released.values()) if not (site / f"{page}.html").is_file()] == []
