"""The laboratory in a real browser, as a newcomer meets it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tables import PHONE, TABLE, from_menu, play, settled

LAB = "[data-domino-lab]"
SLOW = {"timeout": 180_000}


def is_in_sight(page, locator):
    """Whole, and not under the bar at the foot of the screen."""
    box, bar = locator.bounding_box(), page.locator(".lab-bar").bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= bar["y"]


def test_by_touch_a_newcomer_learns_what_drawing_does_to_1762_plays_it_and_sends_it(visit, axe, overflow):
    page = visit("index.html", **PHONE)
    page.get_by_role("main").get_by_role("link", name="the laboratory").tap()
    control = page.get_by_label("Unable to play", exact=True)
    control.wait_for()
    assert is_in_sight(page, control)
    control.select_option(label="Draw")
    expect(page.locator(".lab-trouble")).to_contain_text("no piece is left that may be drawn")
    cure = page.get_by_role("button", name="The deal → 4 each", exact=True)
    assert is_in_sight(page, cure) and axe(page, LAB) == []
    cure.tap()
    answer = page.locator("[data-part=answer]")
    expect(answer).to_contain_text("Fewer hands get stuck", **SLOW)
    expect(answer).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-part=parting]")).to_contain_text("must draw", **SLOW)
    assert page.url.endswith("#ruleset=1762-cards&players=4&set=stuck=draw&set=deal=4+each") and not overflow(page)

    page.get_by_role("link", name="Play it").tap()
    page.wait_for_url("**/play.html*")
    assert play(page) == "hand-over"
    from_menu(page, "Share a link")
    expect(page.locator(".app-link")).to_have_value(re.compile("#game="))
    friend = visit(page.input_value(".app-link"), **PHONE)
    assert settled(friend) == "hand-over"
    expect(friend.locator(f"{TABLE} option:checked")).to_have_text("What-if: Le Domino (1762)")


@pytest.mark.in_cpython
def test_by_keyboard_in_the_dark_a_rule_is_changed_kept_and_opened_again(visit, axe, overflow, tmp_path):
    page = visit("games/1762-cards.html", color_scheme="dark", viewport=PHONE["viewport"])
    page.get_by_role("link", name="Change a rule").press("Enter")
    control = page.get_by_label("Unable to play", exact=True)
    control.press("ArrowRight")  # which must not turn the page
    expect(page.get_by_role("log")).to_contain_text("This has no effect")
    expect(control).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[data-part=parting]")).to_contain_text("must draw", **SLOW)
    expect(control).to_be_focused()

    page.get_by_text("All the other rules").press("Enter")
    page.get_by_text("The start").press("Enter")
    fewer = page.get_by_role("button", name="The deal, number: one less")
    fewer.press("Enter")
    page.wait_for_url("**deal=3+each")
    expect(fewer).to_be_focused()
    assert is_in_sight(page, fewer) and not overflow(page)

    page.get_by_label("A name for your game").fill("Our Carnival")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the rule file").press("Enter")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    (broken := tmp_path / "broken.yaml").write_text(path.read_text().replace("3 each", "<b>three</b>"))
    page.set_input_files(f"{LAB} [type=file]", broken)
    expect(page.locator(".lab-faults")).to_contain_text(re.compile(r"Line \d+: deal: .*<b>three</b>"), **SLOW)
    page.evaluate("document.querySelectorAll('.lab details').forEach((fold) => (fold.open = true))")
    assert axe(page, LAB) == [] and page.locator("*").count() < 4000
    page.set_input_files(f"{LAB} [type=file]", path)
    page.wait_for_url("**#file=our-carnival.yaml*")
    page.reload()
    expect(page.locator("[data-do=switch] option:checked")).to_have_text("Our Carnival", **SLOW)
