"""A second tap never acts on something that the first one brought up."""

import pytest
from playwright.sync_api import expect

import domino_history as dh
from domino_history.play.session import Session
from domino_history.web.storage.links import fragment
from domino_history.web.storage.saved import SavedGame
from tests.browser.tables import PHONE, SIDEWAYS, settled

pytestmark = pytest.mark.in_cpython

ASKS = "6-6 6-5 5-5 5-4"
DEAL = "[6-6 5-5 6-4 4-1, 6-5 5-4 0-0 2-2]"
ASK_THE_WORKER = """import('./_static/play/engine.mjs')
  .then(({ ask }) => ask({ id: 'play-any', kind: 'table', fixedGame: '', action: 'address' }))"""


@pytest.fixture
def passed_round(visit, tmp_path):
    """Two people at one device, where the one whose turn it is has asked to see their pieces."""

    def open_table(moves, screen=PHONE):
        path = tmp_path / "hand.yaml"
        path.write_text(
            "format: 1\nruleset: 1914-block\nrules: {deal: 4 each}\n"
            f"hands:\n- deal: {DEAL}\n  leader: 1\n  moves: {moves}\n"
        )
        match = dh.replay(path)
        match.rewind(1, len(moves.split()))
        page = visit(f"play.html{fragment(SavedGame.of(Session(match, (1, 2))))}", **screen)
        if settled(page) == "your-turn":
            page.get_by_role("button", name="Show my pieces").tap()
            page.wait_for_selector("button.play-piece")
        return page

    return open_table


def at_rest(page):
    """What the table shows once every request so far has been answered."""
    page.evaluate(ASK_THE_WORKER)
    return page.inner_html(".play-frame")


def twice(page, control, act):
    """Acts twice with the clock stopped, however slow the machine is. The second time must change nothing."""
    page.wait_for_selector(".play-shield", state="detached")
    page.evaluate("performance.now(); pace = 0")  # the last wait is over, and the next will not end
    box, before = control.bounding_box(), at_rest(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    control.focus()
    act(page, x, y)
    after = at_rest(page)
    act(page, x + 4, y - 4)
    assert before != after == at_rest(page)
    page.evaluate("pace = 1000")


WAYS = {
    "tap": lambda page, x, y: page.touchscreen.tap(x, y),
    "click": lambda page, x, y: page.mouse.click(x, y),
    "enter": lambda page, *_: page.keyboard.press("Enter"),
    "space": lambda page, *_: page.keyboard.press("Space"),
}


@pytest.mark.parametrize(("way", "screen"), [*((way, PHONE) for way in WAYS), ("tap", SIDEWAYS)])
def test_every_step_of_a_passed_round_hand_takes_one_tap(passed_round, way, screen):
    page = passed_round(ASKS, screen)
    for name in ["6-4, fits", "On the 6", "Show my pieces", "Pass", "Show my pieces", "4-1, fits", "Next hand"]:
        twice(page, page.get_by_role("button", name=name, exact=True), WAYS[way])
    expect(page.locator("[data-part=prompt]")).to_contain_text("Pass the device")
    expect(page.locator("button.play-piece")).to_have_count(0)


def test_a_key_that_is_held_down_acts_once(passed_round):
    page = passed_round(ASKS)
    page.get_by_role("button", name="4-1, fits").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
        shown = at_rest(page)
    assert "Pass the device to Player 2" in shown
