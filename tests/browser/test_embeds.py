"""Tables and replays in a stranger's page."""

import html
import re
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from domino_history.records.samples import samples
from tests.browser.tables import NO_PAUSES, PHONE, TABLE, play, settled

pytestmark = pytest.mark.xdist_group("site")

REFUSED = """
for (const name of top === self ? [] : ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
"""


def offered_code(page, offer):
    page.get_by_text(offer).click()
    return page.locator(".domino-embed-code[open] textarea").input_value()


@pytest.fixture
def framed(new_page, site_url):
    """Pastes code into a page of another origin, and gives the frame."""

    def paste(code, script="", **options):
        page = new_page(allow="outside: http://localhost|404", **options)
        page.context.add_init_script(f"{{ {NO_PAUSES}; {script} }}")
        page.goto(f"http://localhost:{urlsplit(site_url).port}/")
        page.set_content(f'<meta name="viewport" content="width=device-width"><body style="margin: 0">{code}')
        frame = page.query_selector("iframe").content_frame()
        frame.wait_for_selector(".domino-embed")
        return frame

    return paste


def test_every_sample_hand_has_an_embed_that_leads_back_to_it(site):
    for name, sample in samples().items():
        text = (site / "embed" / f"hand-{name}.html").read_text(encoding="utf-8")
        head = BeautifulSoup(text.partition("</header>")[0], "html.parser")
        assert head.title.text == sample.record.title and head.a["href"].endswith(f".html#hand-{name}")
        assert text.count('class="dh-viewer"') == 1 and "start.js" not in text


def test_no_embed_registers_a_service_worker(site):
    texts = [path.read_text(encoding="utf-8") for path in (site / "embed").iterdir()]
    scripts = {name for text in texts for name in re.findall(r'<script defer src="../([^"?]+)', text)}
    assert scripts and [name for name in scripts if "serviceWorker" in (site / name).read_text(encoding="utf-8")] == []


def test_a_tables_code_follows_its_game_and_plays_where_storage_is_refused(visit, framed, site_url, axe, overflow):
    page = visit("play.html")
    settled(page)
    page.select_option(f"{TABLE} [data-do=switch]", "1914-bergen")
    expect(page.locator(TABLE)).to_have_attribute("data-domino-play", "1914-bergen")
    code = offered_code(page, "Embed this table")
    iframe = BeautifulSoup(code, "html.parser").iframe
    assert iframe["src"] == f"{site_url}embed/play.html#ruleset=1914-bergen" and "Bergen" in iframe["title"]

    frame = framed(code, REFUSED, **PHONE)
    play(frame, moves=2)
    expect(frame.locator(".dh-line [data-step]").first).to_be_visible()
    assert frame.get_attribute(TABLE, "data-domino-play") == "1914-bergen"
    assert frame.evaluate("document.querySelector('.play-frame').getBoundingClientRect().bottom <= innerHeight")
    assert axe(frame) == []
    assert overflow(frame) == 0
    with frame.page.context.expect_page() as opened:
        frame.get_by_role("link", name="Rules and sources").click()
    opened.value.wait_for_url(f"{site_url}games/1914-bergen.html", wait_until="commit")


def test_a_replays_code_steps_through_it_and_its_links_open_outside(page, framed, site_url, axe):
    page.goto("games/1762-cards.html")
    code = offered_code(page, "Embed this replay")
    name = page.get_attribute(".dh-replay", "id")
    title = html.escape(samples()[name.removeprefix("hand-")].record.title, quote=False)
    assert f'src="{site_url}embed/{name}.html" title="{title}"' in code

    frame = framed(code, REFUSED)
    frame.get_by_role("button", name="Next").click()
    expect(frame.locator(".dh-current")).to_have_attribute("data-frame", "1")
    assert axe(frame) == []
    with frame.page.context.expect_page() as opened:
        frame.locator(".dh-play-on").click()
    opened.value.wait_for_url(f"{site_url}play.html*", wait_until="commit")
    assert frame.url.startswith(f"{site_url}embed/{name}.html")
