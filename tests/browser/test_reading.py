"""Notes, search and the timeline, on a small phone."""

import pytest
from playwright.sync_api import expect

from domino_history.rules import library

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.in_cpython]


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)


def search(page, words):
    page.goto("search.html")
    page.get_by_label("Words, rules, sources or years").fill(words)
    return page.locator("#search-results li")


def wait_for_mark(page):
    """Returns the first marked word that is on the screen with nothing over it."""
    in_sight = """() => [...document.querySelectorAll("article mark")].find((mark) => {
        const box = mark.getClientRects()[0];
        return box && mark.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    })?.textContent"""
    page.wait_for_url(lambda url: "search.html" not in url)
    return page.wait_for_function(in_sight).json_value()


def test_a_note_leads_back_to_its_sentence_and_so_does_back(phone):
    phone.goto("1762.html#note-1")
    mark = phone.locator(".domino-mark a").last
    note = phone.locator(mark.get_attribute("href"))
    for go_back in (note.tap, phone.go_back):
        mark.tap()
        expect(note).to_be_in_viewport()
        go_back()
        expect(phone.locator(".domino-mark :target")).to_have_text(mark.text_content())
        expect(mark).to_be_in_viewport()


@pytest.mark.parametrize("chapter", ["1762.html", "1911.html"])
def test_each_numeral_has_24_pixels_each_way_to_itself(phone, chapter):
    phone.goto(chapter)
    too_small = """links => links.filter((link) => {
        link.scrollIntoView({ block: "center" });
        const { x, y, width, height } = link.getBoundingClientRect();
        const isHit = ([dx, dy]) => document.elementFromPoint(x + width / 2 + dx, y + height / 2 + dy) === link;
        return Math.min(width, height) < 24 || ![[-11, 0], [11, 0], [0, -11], [0, 11]].every(isHit);
    }).map((link) => link.id)"""
    numerals = phone.locator(".domino-mark a, .domino-notes b a")
    assert numerals.count() > 10
    assert numerals.evaluate_all(too_small) == []


@pytest.mark.parametrize("address", ["timeline.html", "games/1762-cards.html", "search.html?q=6-6"])
def test_a_piece_never_breaks_across_lines(phone, address):
    phone.goto(address)
    phone.add_style_tag(content="article :is(p, li, dd) { width: 1px !important; overflow-wrap: normal !important; }")
    lines_of_each = """() => {
        const walker = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT), lines = [];
        while (walker.nextNode()) for (const found of walker.currentNode.data.matchAll(/\\b\\d-\\d\\b/g)) {
            const range = new Range();
            range.setStart(walker.currentNode, found.index);
            range.setEnd(walker.currentNode, found.index + 3);
            lines.push(new Set([...range.getClientRects()].map((box) => box.top)).size);
        }
        return Math.max(...lines);
    }"""
    assert phone.evaluate(lines_of_each) == 1


@pytest.mark.parametrize(
    ("words", "page", "marked"),
    [
        ("bonyard", "glossary.html", "boneyard"),
        ("boenyrad", "glossary.html", "boneyard"),
        ("bone yard", "glossary.html", "boneyard"),
        ("spinners", "glossary.html", "spinner"),
        ("avant-coureur", "catalogue/avantcoureur-1762.html", "avantcoureur"),
        ("tidleywink", "glossary.html", "tidley-wink"),
        ("mexcan trains", "games/modern-mexican-train.html", "mexican"),
        ("trevoux", "catalogue/trevoux-1771.html", "trévoux"),
    ],
)
def test_search_forgives_a_slip_and_lands_on_the_marked_word(phone, words, page, marked):
    search(phone, words).first.locator("a").tap()
    assert wait_for_mark(phone).lower() == marked
    assert page in phone.url and "?" not in phone.url


def test_search_finds_nothing_for_what_is_like_nothing(phone):
    for words in ("qzxwvk", "15-14", "1499", "(*"):
        expect(search(phone, words)).to_have_count(0)


@pytest.mark.parametrize(("words", "forms"), [("6-6", {"6-6"}), ("6–6", {"6-6"}), ("[4|6]", {"6-4", "4-6"})])
def test_search_takes_a_piece_for_one_word(phone, words, forms):
    marked = search(phone, words).locator("mark").all_text_contents()
    assert len(marked) > 5 and set(marked) <= forms


def test_search_knows_each_other_name_of_a_game(phone):
    names = [(each.name, game.name) for game in library.games() for each in game.other_names]
    assert names
    results = search(phone, "")
    for name, game in names:
        phone.get_by_label("Words, rules, sources or years").fill(name)
        found = results.locator("a").evaluate_all("links => links.slice(0, 10).map((link) => link.hash)")
        assert f"#game-{game}" in found, name


@pytest.mark.parametrize("kind", ["#hand-", "#rule-", "#through-", "#claim-"])
def test_search_brings_out_a_word_that_the_page_keeps_hidden_or_far_down(phone, kind):
    search(phone, "blocked").first.wait_for()
    last_words = """kind => {
        const [, , , text] = bookIndex.flatMap((page) => page[2]).filter(([id]) => `#${id}`.startsWith(kind))[3];
        return text.slice(text.length / 2).match(/\\p{L}{4,}/gu).slice(1, 7).join(" ");
    }"""
    words = phone.evaluate(last_words, kind)
    search(phone, words).locator(f"a[href*='{kind}']").first.tap()
    assert wait_for_mark(phone)[:4].lower() in words.lower()  # it may be another form of the word


@pytest.mark.parametrize(
    ("words", "anchor"),
    [
        ("stop at last round", "reading-1762-cards-stop-at-last-round"),
        ("the basket fills", "hand-1762-basket"),
        ("the big set", "hand-1770-small-hands"),
        ("piquet voleur", "game-1780-piquet-voleur"),
        ("pieces left out", "through-left-out"),
    ],
)
def test_search_marks_words_that_only_a_name_has(phone, words, anchor):
    search(phone, words).locator(f"a[href$='#{anchor}']").tap()
    assert wait_for_mark(phone).lower() == words


def test_search_lists_no_rule_for_its_games_name_alone(phone):
    assert search(phone, "sebastopol direction").locator("a[href*='#rule-1914-sebastopol-direction']").count() == 1
    assert search(phone, "sebastopol").locator("a[href*='#rule-1914-sebastopol-direction']").count() == 0


def test_search_works_from_a_file(phone, site):
    phone.goto(f"{(site / 'search.html').as_uri()}?q=bonyard")
    phone.locator("#search-results a").first.tap()
    assert wait_for_mark(phone) == "boneyard"


def test_the_magnifier_stands_beside_the_words(phone):
    phone.goto("glossary.html")
    phone.locator(".search-button__button:visible").tap()
    icon, box = (phone.locator(f"#pst-search-dialog {part}").bounding_box() for part in ("i", "input"))
    assert icon["x"] + icon["width"] <= box["x"]


def test_a_filtered_timeline_links_to_nothing_hidden(phone):
    phone.goto("timeline.html")
    dead = """links => links.filter((link) => link.href.split("#")[0] === location.href.split("#")[0] && link.hash)
        .filter((link) => !link.closest("[hidden]") && document.getElementById(link.hash.slice(1)).closest("[hidden]"))
        .map((link) => link.hash)"""
    for theme in phone.locator("#timeline-filter input").all():
        theme.check()
        assert phone.locator("a[href]").evaluate_all(dead) == []
    phone.get_by_label("Price", exact=True).check()
    phone.locator(".domino-first-seen a").first.tap()
    expect(phone.locator(".domino-timeline > :target")).to_be_in_viewport()
    phone.goto("about:blank")
    phone.goto("timeline.html?theme=price#claim-set-of-21")
    expect(phone.locator("#claim-set-of-21")).to_be_in_viewport()


def test_the_timelines_filter_survives_a_visit_to_a_source(phone):
    phone.goto("timeline.html")
    phone.get_by_label("Price", exact=True).check()
    citation = phone.locator("#claim-price-1762 .domino-cite")
    for go_back in (phone.go_back, phone.locator(".domino-back-links a:visible").tap):
        citation.tap()
        phone.wait_for_url("**/catalogue/**")
        go_back()
        expect(phone.get_by_label("Price", exact=True)).to_be_checked()
        expect(phone.locator("#claim-set-of-21")).to_be_hidden()
        expect(citation).to_be_in_viewport()
