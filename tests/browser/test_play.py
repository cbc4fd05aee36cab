"""The play table, used as a reader would."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import domino_history as dh
from domino_history.records.loading import open_record
from domino_history.records.replay import result
from domino_history.rules import library
from domino_history.web.storage.links import play_link
from tests.browser.tables import PHONE, TABLE, from_menu, play, settled

LINK = (Path(__file__).parent.parent / "web" / "frozen" / "link-1.txt").read_text().strip()

expect.set_options(timeout=60_000)


def position(page):
    settled(page)
    return page.locator(".dh-line, button.play-piece").evaluate_all("all => all.map(one => one.ariaLabel)")


def switch(page, name):
    page.get_by_label("Game", exact=True).select_option(name)
    page.wait_for_selector(f'[data-domino-play="{name}"]')


def downloaded(page, click):
    with page.expect_download() as download:
        click()
    return Path(download.value.path())


def stored(page):
    return page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes(':game:')).map(([, v]) => v)")


CLICK_TO_THE_END = """() => document.querySelector("[data-state=hand-over]")
  || void document.querySelector("[data-state=your-turn] [data-move]")?.click()"""


@pytest.mark.in_cpython
def test_each_shape_of_game_is_played_by_clicking_and_its_record_replays_to_the_same_score(visit, overflow):
    rulesets = (game.ruleset() for game in library.games())
    shapes = {tuple(each.values[name].word for name in ("ends", "matching")): each.name for each in rulesets}
    page = visit(viewport={"width": 320, "height": 900}, reduced_motion="reduce")
    settled(page)
    for name in dict.fromkeys([*shapes.values(), "modern-jie-long"]):  # which has discards
        switch(page, name)
        page.wait_for_function(CLICK_TO_THE_END)
        shown = page.locator("[data-part=hand-score] tfoot tr").first.locator("td").all_inner_texts()
        [hand] = result(dh.replay(downloaded(page, lambda: from_menu(page, "Download"))))["hands"]
        assert hand["ending"] != "unfinished"
        assert list(map(int, shown)) == hand["scores"][: len(shown)] != [], name
        assert overflow(page) == 0, name


def test_a_new_reader_on_a_phone_gets_from_the_front_page_to_a_finished_hand(visit):
    page = visit("play.html#ruleset=1914-block", **PHONE)
    play(page, 3)
    page.goto("index.html")
    page.locator("article a", has_text="Play the game of 1762").tap()
    assert settled(page) == "your-turn"
    expect(page.locator(TABLE)).to_have_attribute("data-domino-play", "1762-cards")
    expect(page.locator("[data-move]").first).to_be_in_viewport(ratio=1)
    assert play(page) == "hand-over"
    expect(page.get_by_role("button", name="Next hand")).to_be_in_viewport()


@pytest.mark.in_cpython
def test_a_hand_by_keyboard_alone_is_announced(visit, tmp_path):
    (tmp_path / "hand.yaml").write_text(
        "format: 1\nruleset: modern-draw\nhands:\n"
        "- deal: [6-6 6-4 6-1 3-3 2-2 1-1 5-5, 6-5 5-4 0-0 1-0 2-0 3-0 4-0]\n"
        "  moves: 6-6 6-5 5-5 5-4  # so that 6-4 fits both ends"
    )
    page = visit("play.html" + play_link(dh.replay(tmp_path / "hand.yaml")))
    settled(page)
    on_a_move = "document.activeElement.hasAttribute('data-move')"
    for _ in range(200):
        if page.evaluate(on_a_move):
            break
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    heard = ""  # the log keeps only its latest lines, and the stock is shuffled, so the hand may outlast them
    has_focus = f"document.querySelector('[data-state=hand-over]') ? 'over' : {on_a_move} && 'move'"
    while settled(page) and page.wait_for_function(has_focus).json_value() == "move":
        heard += page.text_content("[role=log]")
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next hand")).to_be_focused()
    assert re.search(r"Where shall 6-4 go.*You play 4-6.*wins? the hand", heard + page.text_content("[role=log]"))


@pytest.mark.in_cpython
def test_a_game_survives_a_reload_a_link_and_a_file(visit, tmp_path):
    page = visit("play.html#ruleset=1914-block")
    play(page, 2)
    if page.locator("[data-chosen]").count():
        play(page, 1)
    before = position(page)
    page.reload()
    assert position(page) == before
    from_menu(page, "Share a link")
    link = page.get_by_label("Link to this game").input_value()
    record = downloaded(page, lambda: from_menu(page, "Download"))

    friend = visit(link)
    assert position(friend) == before
    assert "#" not in friend.url
    (tmp_path / "game.yaml").write_text(record.read_text(), encoding="utf-16", newline="\r\n")
    switch(friend, "1762-cards")
    with friend.expect_file_chooser() as chooser:
        from_menu(friend, "Open a file")
    chooser.value.set_files(tmp_path / "game.yaml")
    friend.wait_for_selector('[data-domino-play="1914-block"]')
    assert position(friend) == before

    friend.evaluate("link => location.hash = link", LINK)
    expect(friend.locator("[data-part=prompt]")).to_contain_text("You win the hand")


def open_file(page, path):
    settled(page)
    with page.expect_file_chooser() as chooser:
        from_menu(page, "Open a file")
    chooser.value.set_files(path)
    page.get_by_role("button", name="Open it").click()
    page.wait_for_selector('[data-domino-play="1914-block"]:not([data-state=seating])')


FOSTERS_HAND = """format: 1
title: Christmas game
about: Played at home.
ruleset: 1914-block
hands:
  - deal: [5-4 5-3 5-2 5-0 4-4 4-0 2-0, 6-6 6-4 6-3 6-1 6-0 5-1 1-1]
    leader: 1
    moves: {moves}
    notes: {{3: Was this wise?}}
"""


@pytest.mark.in_cpython
def test_a_file_keeps_its_words_when_it_is_played_on_reloaded_and_downloaded(visit, tmp_path):
    (tmp_path / "game.yaml").write_text(FOSTERS_HAND.format(moves="5-0 0-6 5-2 6-6"))
    page = visit(**PHONE)
    open_file(page, tmp_path / "game.yaml")
    assert play(page) == "hand-over"
    page.reload()
    assert settled(page) == "hand-over"
    record = open_record(downloaded(page, lambda: from_menu(page, "Download")))[0]
    assert (record.title, record.about) == ("Christmas game", "Played at home.")
    assert record.hands[0].notes == {3: "Was this wise?"}


def test_a_file_means_what_it_does_on_the_command_line(visit, tmp_path):
    (tmp_path / "game.yaml").write_text(FOSTERS_HAND.format(moves="5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 4-0"))
    page = visit(**PHONE)
    open_file(page, tmp_path / "game.yaml")
    expect(page.locator("[data-part=hand-score] tfoot td")).to_have_text(["7", "0"])
    expect(page.locator(".play-result")).to_contain_text("You score 7 points: 24 − 17 = 7.")


@pytest.mark.in_cpython
def test_a_link_that_is_opened_again_is_saved_once(visit):
    page = visit(f"play.html{LINK}&step=3")
    for _ in range(2):
        before = position(page)
        page.goto("about.html")
        page.goto(f"play.html{LINK}&step=3")
        assert (position(page), len(stored(page))) == (before, 1)


@pytest.mark.in_cpython
def test_escape_closes_a_refusal_and_a_panel(visit):
    page = visit(f"play.html{LINK}&hand=1&step=0&seat=1")
    for control, shows in [("[aria-label='3-3']", "[data-part=refusal] p"), ("[data-value=rules]", ".play-rules")]:
        page.click(control)
        expect(page.locator(shows)).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.locator(shows)).to_be_hidden()
        expect(page.locator(control)).to_be_focused()


@pytest.mark.in_cpython
def test_an_unreadable_game_is_kept_and_offered(visit):
    page = visit()
    play(page, 2)
    page.evaluate("for (const key in {...localStorage}) if (key.includes(':game:')) localStorage[key] = '{broken'")
    page.reload()
    settled(page)
    assert downloaded(page, page.get_by_role("button", name="Download it").click).read_text() == "{broken"
    assert play(page) == "hand-over"
    assert "{broken" in stored(page)


@pytest.mark.in_cpython
def test_two_tabs_on_one_game_lose_neither(visit):
    first = visit("play.html#ruleset=1914-block")
    play(first, 1)
    second = first.context.new_page()
    second.goto("play.html")
    assert position(second) == position(first)
    play(first)
    play(second, 2)
    if second.locator("[data-chosen]").count():
        play(second, 1)
    assert len(stored(first)) == 2
    before = position(first)
    first.reload()
    assert position(first) == before
    from_menu(first, "Resume")
    expect(first.locator("[data-part=panel]")).to_be_hidden()
    assert position(first) == position(second)


STORAGE_OFF = """
for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("storage is off", "SecurityError") } })
"""
STORAGE_FULL = """
const put = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, value) {
  if (value.length > 200) throw new DOMException("storage is full", "QuotaExceededError");
  put.call(this, key, value);
}
"""


@pytest.mark.parametrize("script", [STORAGE_OFF, STORAGE_FULL], ids=["off", "full"])
@pytest.mark.in_cpython
def test_without_storage_the_address_holds_the_game(visit, script):
    page = visit(script=script, allow="storage is off|invalid theme mode")  # the theme does not guard against it
    play(page)
    before = position(page)
    expect(page.locator(".play-unsaved")).to_be_visible()
    page.click("[data-value=scores]")
    expect(page.locator("[data-part=panel]")).to_be_visible()
    page.reload()
    assert position(page) == before


def test_if_pyodide_cannot_start_the_table_says_so_and_the_page_works(new_page):
    page = new_page(allow="404|wasm|WebAssembly")
    page.context.route("**/pyodide.asm.wasm", lambda route: route.fulfill(status=404))
    page.goto("play.html")
    assert settled(page) == "failed"
    expect(page.locator(".app-failure")).to_contain_text(
        re.compile("try again.*pyodide.asm.wasm: 404", re.S), use_inner_text=True
    )
    page.get_by_role("link", name="Playing in the browser").first.click()
    page.wait_for_url("**/playing.html")


def test_a_table_that_loads_pyodide_from_elsewhere_says_so(new_page, site, site_url):
    if not any(site.rglob("pyodide.mjs")):
        pytest.skip("the site has no copy of Pyodide to stand in for the CDN's")
    elsewhere = site_url.replace("127.0.0.1", "localhost") + "cdn/"
    page = new_page(allow=f"outside: {elsewhere}")

    def from_our_copy(route):
        path = site / "_static" / "play" / "pyodide" / route.request.url.removeprefix(elsewhere)
        route.fulfill(path=path, headers={"Access-Control-Allow-Origin": "*"})

    runtime = f'export const BUILD = 0, PYODIDE = "{elsewhere}";'
    page.context.route("**/runtime.mjs", lambda route: route.fulfill(body=runtime, content_type="text/javascript"))
    page.context.route(f"{elsewhere}*", from_our_copy)
    page.goto("play.html")
    assert settled(page) == "your-turn"
    expect(page.get_by_text("built without npm")).to_be_visible()


def test_from_a_file_the_table_says_what_to_do(page, site):
    page.goto((site / "play.html").as_uri())
    assert settled(page) == "failed"
    expect(page.get_by_text("will not run it from a file")).to_be_visible()


def test_pyodide_waits_for_a_table(visit):
    page = visit("about.html")
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.reload(wait_until="networkidle")
    assert not [url for url in requests if "/play/" in url]
    page.goto("games/1780-twenty-eight.html", wait_until="networkidle")
    assert not [url for url in requests if "pyodide" in url]
    page.locator("[data-domino-play]").scroll_into_view_if_needed()
    assert play(page) == "hand-over"


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
@pytest.mark.in_cpython
def test_reduced_motion_is_respected(visit, motion, moves):
    spy = """
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) { window.moved = true; return animate.apply(this, how) }
    """
    page = visit(script=spy, reduced_motion=motion)
    play(page, 2)
    assert page.evaluate("window.moved === true") == moves


MUGGINS = "format: 1\nruleset: 1914-muggins\nrules: {deal: 3 each, leader: lot, opening: any-piece}\n"


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.in_cpython
def test_no_state_of_the_table_breaks_an_accessibility_rule(visit, axe, overflow, scheme):
    page = visit(f"play.html{LINK}&hand=1&step=0&seat=1", color_scheme=scheme, viewport={"width": 320, "height": 900})
    settled(page)
    assert axe(page) == []
    for control, shows in [
        ("[aria-label='3-3']", "[data-part=refusal] p"),
        ("[data-do=hint]", "[data-hinted]"),
        ("[data-value=rules]", ".play-rules"),
        ("[data-value=scores]", ".dh-sheet"),
        ("[data-value=menu]", ".play form"),
        ("[data-do=share]", ".app-link"),
    ]:
        page.click(control)
        page.wait_for_selector(shows)
        assert (axe(page, TABLE), overflow(page)) == ([], 0), control
    page.evaluate("link => location.hash = link", f"{LINK}&hand=1&step=14&seat=3")
    play(page)
    assert axe(page, TABLE) == []
    record = f"{MUGGINS}hands: [{{deal: [6-4 4-4 4-2, 6-2 2-1 0-0], leader: 1, moves: 6-4 6-2}}]"
    page.set_input_files("input[type=file]", {"name": "a.yaml", "mimeType": "text/yaml", "buffer": record.encode()})
    page.wait_for_selector("[data-state=seating]")
    assert axe(page, TABLE) == []
    page.get_by_role("button", name="Open it").click()
    page.get_by_role("button", name="4-2, fits").click()
    page.wait_for_selector(".play-place")
    assert axe(page, TABLE) == []


@pytest.mark.parametrize("scheme", ["dark"])
@pytest.mark.in_cpython
def test_trains_are_played_by_keyboard_and_break_no_accessibility_rule(visit, axe, scheme):
    match = dh.Match(library.game("modern-mexican-train").ruleset(2, what_if={"deal": 21}), seed=1)
    pieces = sorted(dh.engine.whole_set(match.ruleset), reverse=True)
    hand = match.deal([pieces[:21], pieces[21:42]], pieces[42:])
    page = visit("play.html" + play_link(match), color_scheme=scheme, reduced_motion="reduce", **PHONE)
    settled(page)
    assert axe(page, TABLE) == []
    page.get_by_role("button", name="12-12, fits").press("Enter")
    expect(page.get_by_role("button", name="12-11, fits")).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("button", name=f"{hand.holding(1)[6]}, fits")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="On the 12 of your train")).to_be_focused()
    assert axe(page, TABLE) == []
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("[role=log]")).to_contain_text("You play 12-6 on the common train.")
    settled(page)
    page.get_by_role("button", name="Whole table").press("Enter")
    expect(page.locator("[data-part=panel]")).to_be_focused()
    assert axe(page, TABLE) == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Whole table")).to_be_focused()


@pytest.mark.in_cpython
def test_the_table_stands_in_the_middle_of_a_wide_page(visit):
    page = visit()
    frame, room = (page.locator(part).bounding_box() for part in (".play-frame", "main"))
    assert frame["x"] + frame["width"] / 2 == pytest.approx(room["x"] + room["width"] / 2, abs=10)
