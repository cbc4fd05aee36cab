"""The book's own pages, as a reader meets them."""

import re

import pytest
from playwright.sync_api import expect

from domino_history.text import say

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.in_cpython]

PHONE = {"width": 320, "height": 640}
GENERATED = """
    index about compare through-time timeline catalogue catalogue/strutt-1801 coverage disagreements unknowns glossary
    bibliography reuse printables printables/modern-mexican-train cards manual/rule-files games family
    through-time/stuck every-game-measured
    games/1770-nines games/modern-mexican-train
"""


@pytest.mark.parametrize(("options", "every"), [({"color_scheme": "dark", "viewport": PHONE}, 1), ({}, 5)])
def test_pages_are_accessible_and_fit_the_screen(new_page, axe, overflow, options, every):
    page = new_page(**options)
    for address in [*(f"{name}.html" for name in GENERATED.split()), "search.html?q=pool"][::every]:
        page.goto(address)
        assert (address, axe(page), overflow(page)) == (address, [], 0)


@pytest.mark.parametrize("style", ["color: #999", "background: #444", "opacity: 0.3"])
def test_the_audit_finds_one_faint_text_among_its_likes(page, axe, style):
    page.goto("glossary.html")
    page.locator("article dd p").last.evaluate("(text, style) => { text.style = style; text.scrollIntoView() }", style)
    assert {fault.partition(":")[0] for fault in axe(page)} == {"color-contrast"}


@pytest.mark.parametrize("address", ["compare.html", "timeline.html", "games/1762-cards.html"])
def test_scripts_fill_in_their_sentences_as_python_does(page, address):
    page.goto(address)
    for key, entry in page.evaluate("domino.entries").items():
        for number in (0, 1, 2):
            fields = re.findall(r"\{(\w+)(:and)?", entry)
            values = {name: [*range(number + 1)] if is_list else number for name, is_list in fields}
            assert page.evaluate("([key, values]) => domino.say(key, values)", [key, values]) == say(key, **values)


def test_the_menu_and_search_work_on_a_phone(new_page):
    page = new_page(viewport=PHONE)
    page.goto("index.html")
    page.locator(".primary-toggle:visible").click()
    page.get_by_role("link", name="Glossary").click()
    page.wait_for_url("**/glossary.html")
    page.locator(".search-button__button:visible").click()
    page.keyboard.type("boneyard\n")
    page.locator("#search-results a").first.click()
    page.wait_for_url("**/glossary.html#term-boneyard")


def test_the_menus_work_without_storage(new_page):
    page = new_page(viewport=PHONE, allow="no storage|invalid theme mode")
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('no storage') }})")
    page.goto("glossary.html")
    page.locator(".secondary-toggle:visible").click()
    page.get_by_role("link", name="P", exact=True).click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#letter-p")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("trevoux", "catalogue/trevoux-1771.html"),
        ("TRÉVOUX", "catalogue/trevoux-1771.html"),
        ("a cheval", "glossary.html#term-a-cheval"),
        ("comète", "glossary.html#term-comete"),
        ("capicua", "glossary.html#term-capicua"),
        ("mexican train", "games/modern-mexican-train.html"),
        ("unable to play 1762", "games/1762-cards.html#rule-1762-cards-stuck"),
    ],
)
def test_search_finds_words_rules_and_sources_with_or_without_accents(page, words, found):
    page.goto("search.html")
    page.get_by_label("Words, rules, sources or years").fill(words)
    assert re.sub(r"\?[^#]*", "", page.locator("#search-results a").first.get_attribute("href")).startswith(found)


def test_a_citation_leads_to_its_source_and_back(page):
    page.goto("games/1762-cards.html#rule-1762-cards-last-pool-in-stop-at-last-round")
    page.locator(":target .domino-cite").click()
    expect(page.locator("h1")).to_contain_text("Lalanne")
    back = page.locator(".domino-back-links a:visible")
    expect(back).to_contain_text("part 5, rule 12")
    expect(back).to_be_in_viewport()
    back.click()
    expect(page.locator("#reading-1762-cards-stop-at-last-round :target")).to_be_in_viewport()


ANCHORS = """
    games/1762-cards.html#game-1762-cards games/1869-all-fives.html#game-1869-all-fives
    games/1762-cards.html#rule-1762-cards-stuck games/1869-all-fives.html#rule-1869-all-fives-stuck
    games/1762-cards.html#reading-1762-cards-stop-at-last-round games/1762-cards.html#play-1762-cards
    games/1770-nines.html#hand-1770-forty-five games/1914-block.html#hand-foster-block
    games/1770-nines.html#replay-1770-forty-five 1762.html#note-3 timeline.html#claim-set-of-21 timeline.html#year-1760
    glossary.html#term-boneyard glossary.html#letter-p through-time/tie.html#through-tie
    manual/rule-files.html#vocabulary-stuck about.html#five-statuses catalogue/strutt-1801.html#source-strutt-1801
    catalogue/strutt-1801.html#claims
"""
# An anchor's title is the heading that stands just above it, or else its own first line. A heading's
# former name is an empty span before it.
TITLE_IS_IN_SIGHT = """id => {
    const target = document.getElementById(id), before = target.previousElementSibling;
    const own = target.matches("span:empty") ? target.nextElementSibling : target;
    const title = before?.matches("h1, h2, h3, h4, h5") ? before : own;
    const { left, top, width } = title.getClientRects()[0];
    return top < innerHeight - 40 && title.contains(document.elementFromPoint(left + width / 2, top + 2));
}"""


def test_no_kind_of_anchor_lands_with_its_title_under_the_header(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    page.route("**/play/start.js*", lambda route: route.fulfill(body="", content_type="text/javascript"))
    for address in ANCHORS.split():
        path, _, anchor = address.partition("#")
        page.goto("about:blank")
        page.goto(address)
        assert page.evaluate(TITLE_IS_IN_SIGHT, anchor), address
        if not path.startswith("catalogue/") and not anchor.startswith(("rule-", "claim-")):
            continue
        page.goto("cards.html")
        page.evaluate("path => { location = path }", path)  # from within the book, so a source shows its way back
        page.wait_for_url(f"**/{path}")
        page.evaluate("id => new Promise(done => { onhashchange = done; location.hash = id })", anchor)
        assert page.evaluate(TITLE_IS_IN_SIGHT, anchor), address


def test_five_scores_stand_under_their_seats_on_a_phone(new_page):
    page = new_page(viewport=PHONE)
    page.goto("games/1770-nines.html#hand-1770-forty-five-move-36")
    sheet = page.locator("#hand-1770-forty-five .dh-sheet")
    edges = "cells => cells.map(cell => Math.round(cell.getBoundingClientRect().right))"
    seats = sheet.locator("thead th").evaluate_all(edges)
    assert len(set(seats)) == 5 and max(seats) < PHONE["width"]
    for row in sheet.locator("tbody tr, tfoot tr").all():
        assert row.locator("td").evaluate_all(edges) == seats


def test_a_charts_table_scrolls_under_its_own_headings_on_a_phone(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto("changes.html")
    chart = page.locator(".domino-chart", has_text="From 1762 to today")
    chart.locator("summary").click()
    box = chart.locator(".domino-scroll")
    box.evaluate("box => { box.scrollIntoView({block: 'start', behavior: 'instant'}); box.scrollTo(999, 400); }")
    bars, frame = chart.locator(".dc-head").bounding_box(), box.bounding_box()
    assert bars["y"] + bars["height"] <= frame["y"]
    for cell in (box.get_by_role("columnheader", name="Skill"), box.get_by_role("columnheader", name="Game")):
        expect(cell).to_be_in_viewport(ratio=0.9)


def test_the_timeline_is_filtered_by_theme(page):
    page.goto("timeline.html")
    page.get_by_label("Price", exact=True).check()
    for _ in range(2):
        expect(page.locator("#claim-price-1762")).to_be_visible()
        expect(page.locator("#claim-set-of-21")).to_be_hidden()
        expect(page.locator("#year-1760")).to_be_hidden()
        page.reload()


def test_one_rule_is_picked_or_linked_to(page):
    page.goto("through-time.html#through-tie")
    expect(page.locator("article h1")).to_contain_text("Equal pips, through time")
    page.get_by_role("link", name="Follow another rule").click()
    page.locator("article").get_by_role("link", name="Who leads", exact=True).click()
    expect(page.locator("article h1")).to_contain_text("Who leads, through time")
    assert page.url.endswith("#through-leader")


def test_each_rule_sheet_prints_on_one_side_and_the_cards_on_two(page, site):
    """On paper as narrow as A4 and as short as Letter."""
    sides = {f"printables/{path.name}": 1 for path in (site / "printables").iterdir()} | {"cards.html": 2}
    for address, count in sides.items():
        page.goto(address)
        assert (address, len(re.findall(rb"/Type\s*/Page\b", page.pdf(width="210mm", height="11in")))) == (
            address,
            count,
        )
