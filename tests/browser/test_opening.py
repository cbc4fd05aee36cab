"""A table opens on a prepared deal, and the engine takes over."""

import json
from pathlib import Path

import pytest

from tests.browser.tables import PHONE, TABLE, play, settled

FROZEN = Path(__file__).parents[1] / "web" / "frozen"
GAME = "games/1911-block.html#play-1911-block"
SAVED = "Object.entries(localStorage).filter(([key]) => key.includes(':game:')).map(([, text]) => text)"


@pytest.fixture
def slow(visit):
    """Opens a table whose engine comes only when the function that is returned with it is called."""

    def open_at(address, **options):
        page, held = visit("about.html", prepared=True, service_workers="block", **options), []
        page.context.route("**/worker.mjs", lambda route: held.append(route))
        page.goto(address)

        def release(fails=False):
            while not held:
                page.wait_for_timeout(50)
            held.pop().abort() if fails else held.pop().continue_()
            page.context.unroute("**/worker.mjs")

        assert settled(page) == "your-turn"
        return page, release

    return open_at


def saved_hand(page):
    [text] = page.evaluate(SAVED)
    return json.loads(text)["record"]["hands"][0]


def move_beyond_the_prepared_turns(page):
    """Returns the moves that were answered, and the control that was not."""
    while True:
        moves, control = saved_hand(page)["moves"].split(), page.locator(f"{TABLE} [data-move]").first
        name = control.get_attribute("data-move")
        control.click()
        page.wait_for_selector(".play-awaited, .play[data-state=your-turn]")
        if page.is_visible(".play-awaited .app-loading"):
            return moves, name


def assert_made(page, moves, name):
    page.wait_for_selector(".play:not(.play-awaited):is([data-state=your-turn], [data-state=hand-over])")
    now = saved_hand(page)["moves"].split()
    assert now[: len(moves)] == moves
    if not page.locator("[data-chosen]").count():  # or else it has been asked which end
        assert sorted(now[len(moves)][:3]) == sorted(name[:3])


def test_a_move_is_answered_without_the_engine_and_one_beyond_waits_for_it(slow):
    page, release = slow("play.html#ruleset=1911-block", **PHONE)
    assert page.input_value("[data-do=switch]") == "1911-block"
    deal, (moves, name) = saved_hand(page)["deal"], move_beyond_the_prepared_turns(page)
    assert len(moves) >= 2
    release()
    assert_made(page, moves, name)
    assert play(page) == "hand-over" and saved_hand(page)["deal"] == deal
    assert not page.evaluate("Object.keys(localStorage).filter((key) => key.includes('unanswered'))")


def test_an_unanswered_move_outlasts_a_failed_engine_and_a_reload(slow):
    page, release = slow(GAME, allow="ERR_FAILED")
    moves, name = move_beyond_the_prepared_turns(page)
    release(fails=True)
    page.click(".app-retry")
    page.wait_for_function("Object.keys(localStorage).every((key) => !key.includes('unanswered'))")
    assert_made(page, moves, name)


def test_no_deal_comes_twice_and_a_saved_game_or_a_link_comes_first(slow, site):
    page, _ = slow(GAME)
    deals = [saved_hand(page)["deal"]]
    for _ in json.loads((site / "_static" / "openings" / "index.json").read_text())["1911-block"][1:]:
        page.evaluate("for (const key in localStorage) if (key.includes(':game:')) localStorage.removeItem(key)")
        page.reload()
        settled(page)
        deals.append(saved_hand(page)["deal"])
    assert len(set(map(str, deals))) == len(deals) > 1

    play(page, moves=1)
    stored, fetched = page.evaluate(SAVED), []
    link = (FROZEN / "link-1.txt").read_text().strip()
    for address in (GAME, "play.html", "play.html#ruleset=1911-block", f"play.html{link[link.index('#') :]}"):
        other = page.context.new_page()
        other.on("request", lambda request: "openings" in request.url and fetched.append(request.url))
        with page.context.expect_event("request", lambda request: request.url.endswith("worker.mjs")):
            other.goto(address)
        other.close()
    assert (page.evaluate(SAVED), fetched) == (stored, [])

    page.evaluate("for (const key in localStorage) if (key.includes(':game:')) localStorage.removeItem(key)")
    page.context.unroute("**/worker.mjs")
    page.reload()
    assert settled(page) == "your-turn" and saved_hand(page)["deal"] not in deals


def test_a_returning_reader_sees_their_game_before_the_engine_and_their_move_waits_for_it(slow):
    page, release = slow(GAME)
    release()
    while len(saved_hand(page)["moves"].split()) < 4 or page.locator("[data-chosen]").count():
        assert play(page, moves=1) == "your-turn"
    pieces, before = page.inner_html("[data-part=pieces]"), saved_hand(page)
    held = []
    page.context.route("**/worker.mjs", lambda route: held.append(route))
    page.reload()
    assert settled(page) == "your-turn" and page.inner_html("[data-part=pieces]") == pieces
    moves, name = move_beyond_the_prepared_turns(page)
    assert saved_hand(page) == before
    while not held:
        page.wait_for_timeout(50)
    held.pop().continue_()
    assert_made(page, moves, name)


def test_the_last_position_is_not_shown_for_a_game_that_has_changed_since(slow):
    page, _ = slow(GAME)
    while not saved_hand(page)["moves"]:
        play(page, moves=1)
    assert page.evaluate("Object.keys(localStorage).some((key) => key.includes(':position'))")
    page.evaluate("for (const key in localStorage) if (key.includes(':game:')) localStorage[key] += ' '")
    with page.context.expect_event("request", lambda request: request.url.endswith("worker.mjs")):
        page.reload()
    assert page.get_attribute(TABLE, "data-state") == "loading"
