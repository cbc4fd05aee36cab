"""Any record in the viewer, on a phone in the dark."""

import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.web.test_record_page import SEEN_BY_ANN, long_match

expect.set_options(timeout=60_000)

PHONE = {"viewport": {"width": 360, "height": 640}, "color_scheme": "dark", "has_touch": True}
NOTE = "<img src=x> held 6-4 back"


def wait_for(page, state):
    page.wait_for_selector(f"[data-domino-record][data-state={state}]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def drop(page, text):
    files = page.evaluate_handle(
        "(text) => { const data = new DataTransfer(); data.items.add(new File([text], 'dropped.yaml')); return data }",
        text,
    )
    page.dispatch_event("body", "drop", {"dataTransfer": files})


def test_a_watched_hand_is_mended_stepped_through_given_a_note_and_kept(visit, axe, overflow):
    page = visit("record.html", **PHONE)
    wait_for(page, "empty")
    page.get_by_label("Or paste a record").fill(SEEN_BY_ANN.replace("leader", "leeder"))
    button(page, "Open it").tap()
    expect(page.locator("[data-part=faults]")).to_contain_text("pasted text:14: ")
    expect(page.get_by_label("Or paste a record")).to_have_value(re.compile("leeder"))
    assert axe(page, ".record") == []

    page.set_input_files("input[type=file]", {"name": "a.yaml", "mimeType": "", "buffer": SEEN_BY_ANN.encode()})
    wait_for(page, "open")
    unseen = page.locator(".dh-seat[data-seat='2']")
    expect(unseen.locator(".dh-held")).to_have_attribute("aria-label", "7 face down")
    page.locator(".dh-viewer").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".dh-current")).to_contain_text("<b>Bo</b> plays 0-6.")
    expect(unseen.locator(".dh-held")).to_have_attribute("aria-label", "6 face down")

    page.locator(".record-note summary").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type(NOTE + "!")
    for key in ("Home", "ArrowRight", "End", "Backspace"):  # in the box, these move no piece
        page.keyboard.press(key)
    assert (axe(page, ".record"), overflow(page)) == ([], 0)
    button(page, "Back").tap()
    expect(page.get_by_label("Your note")).to_have_value("A quiet lead.")
    button(page, "Remove the note").tap()
    button(page, "Next").tap()
    with page.expect_download() as download:
        button(page, "Download").tap()
    assert yaml.safe_load(download.value.path().read_text())["hands"][0]["notes"] == {2: NOTE}

    button(page, "Which game is this?").tap()
    expect(page.locator(".dating[aria-busy=false]")).to_contain_text("Block")
    button(page, "Share a link").tap()
    expect(page).to_have_url(page.locator(".app-link").input_value())
    page.reload()
    wait_for(page, "open")
    expect(page.locator(".dh-current .dh-note p")).to_have_text(NOTE)

    drop(page, long_match(3).record())
    expect(page.get_by_role("combobox", name="Hand")).to_have_value("1")
    button(page, "Last").tap()
    button(page, "Next").press("Enter")
    expect(page.locator(".dh-current")).to_contain_text("Hand 2, the deal")
    expect(button(page, "Next")).to_be_focused()
    expect(page.locator(".dh-table")).to_have_count(1)
    button(page, "Open another").tap()
    button(page, "Open").tap()
    expect(page.locator("[data-frame='2'] .dh-note p")).to_have_text(NOTE)


@pytest.mark.in_cpython
def test_a_replay_of_the_book_is_reviewed_played_on_and_viewed_again(visit):
    page = visit("games/1914-block.html")
    replay = page.locator(".dh-viewer").first
    replay.get_by_label("Show").select_option("2")
    replay.get_by_role("button", name="Next").click()
    replay.get_by_role("link", name="Review").click()
    page.wait_for_selector("[data-review]")
    expect(page.locator(".review")).to_contain_text("Seat 2 held", timeout=60_000)
    expect(page.locator(".dh-current")).to_have_attribute("data-frame", "1")
    button(page, "Play on from here").click()
    page.wait_for_selector("[data-domino-play][data-state=your-turn]")
    button(page, "Menu").click()
    page.wait_for_selector(".play-shield", state="detached")
    button(page, "Open in the viewer").click()
    wait_for(page, "open")
    expect(page.locator(".dh-seat[data-seat='1'] .dh-held")).to_have_attribute("aria-label", "6 face down")
