"""Tap it in, by touch on a small phone."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from domino_history.engine import Piece
from domino_history.rules import library
from tests.browser.tables import PHONE
from tests.web.tapping import Tapper, played

APP = "[data-app=tap]"

#: What is wrong with the layout: the parts that are out of sight or overflow, and the controls that are too small.
FAULTS = """() => {
  const app = document.querySelector("[data-app=tap]");
  const header = document.querySelector(".bd-header-article").getBoundingClientRect().bottom;
  const isCut = (each) => {
    const { top, bottom, left, right } = each.getBoundingClientRect();
    return top < header - 1 || bottom > innerHeight + 1 || left < 0 || right > innerWidth;
  };
  const isSmall = (each) => Math.min(each.offsetWidth, each.offsetHeight) < 44;
  const line = app.querySelector("[data-part=line]");
  return [
    ...[...app.querySelectorAll(".play-cloth [data-part], .play-score, .play-train")].filter(isCut),
    ...[...app.querySelectorAll("[data-do]")].filter((b) => isCut(b) || isSmall(b)),
    ...[...app.querySelectorAll(".tap-keys, .play-trains")].filter((each) => each.scrollHeight > each.clientHeight + 1),
    ...(line.clientHeight < 100 ? [line] : []),
  ].map((each) => each.outerHTML.slice(0, 120));
}"""


def control(page, action, value=None):
    return page.locator(f"{APP} [data-do={action}]" + ("" if value is None else f'[data-value="{value}"]'))


def pick(page, pieces):
    for piece in pieces.split():
        control(page, "pick", Piece.of(*map(int, piece.split("-"))).code).tap()


def move(page, *moves):
    """Each is a seat and a move. An end is tapped first where the pad asks for one."""
    for each in moves:
        seat, text = each.split()
        page.wait_for_selector(f'{APP} [data-seat="{seat}"][data-active]')
        if not control(page, "move", each).count():
            page.locator(f'[data-part=pad] [data-do=keys][aria-label^="{text[0]}"]').tap()
        before = page.inner_html("[data-part=seats]")
        control(page, "move", each).tap()
        page.wait_for_function("(was) => document.querySelector('[data-part=seats]').innerHTML !== was", arg=before)


def test_a_hand_of_all_fives_is_tapped_in_corrected_reviewed_and_replayed(visit, axe, tmp_path):
    page = visit("tap.html", **PHONE)
    page.select_option(f"{APP} select", "modern-all-fives")
    page.get_by_label("Name for Seat 1").fill("Ann")
    page.get_by_label("Name for Seat 2").fill("<b>Bo")
    assert axe(page, APP) == []
    control(page, "start").tap()
    pick(page, "5-5 5-0 6-4 6-1 4-1 3-2 2-2")
    control(page, "lead", 1).tap()

    move(page, "1 5-5", "2 5-4", "1 5-0", "2 0-3")  # the second is a slip for 5-6
    control(page, "panel", "moves").tap()
    control(page, "correct", "0 1").tap()
    expect(page.locator("[data-part=question]")).to_contain_text("Correcting move 2: <b>Bo plays 5-4.")
    assert page.evaluate(FAULTS) == []
    move(page, "2 5-6")
    expect(page.locator("[data-part=question]")).to_contain_text("<b>Bo plays 0-3.")

    move(page, "1 3-2", "2 2-1", "1 1-6", "2 6-3", "1 6-4")
    assert (page.evaluate(FAULTS), axe(page, APP)) == ([], [])
    page.reload()
    move(page, "2 4-2", "1 2-2", "2 draw", "2 3-1", "1 1-4")
    pick(page, "6-6 4-0")
    expect(page.locator(".tap-headline")).to_contain_text("Ann wins the hand.")
    shown = [int(text) for text in page.locator("[data-part=panel] tfoot").first.locator("td").all_inner_texts()]

    control(page, "judge").tap()
    expect(page.locator("[data-review=done]")).to_contain_text("choices", timeout=120_000)
    control(page, "panel", "menu").tap()
    assert axe(page, APP) == []
    with page.expect_download() as download:
        control(page, "download").tap()
    download.value.save_as(file := tmp_path / "hand.yaml")
    command = [sys.executable, "-m", "domino_history", "replay", str(file), "--json"]
    replayed = json.loads(subprocess.run(command, capture_output=True, check=True, text=True).stdout)
    assert replayed["totals"] == shown == [25, 10]  # Ann: the 5-5, and 16 pips as 15. Bo: ends of 5, twice


@pytest.mark.in_cpython
def test_eight_trains_fit_the_keyboard_plays_and_a_second_tab_follows(visit, axe):
    games = {"modern-mexican-train": library.game("modern-mexican-train")}
    hand = played(games["modern-mexican-train"].ruleset(8), seed=3).hands[0]
    you = Tapper(games).set_up("modern-mexican-train", way=0, players=8, names=["Annabella-Marguerite", "Bo"])
    saved = json.dumps(you.tap_in(hand, stop=2).storage[you.key])
    script = f'if (location.host) localStorage["domino-history:record:1"] ??= {saved}'
    page = visit("tap.html", script, color_scheme="dark", **PHONE)
    other = page.context.new_page()
    other.goto("tap.html")
    for tab in (other, page):
        tab.wait_for_selector(f"{APP}[data-state=moves]")
    expect(page.locator(".play-train")).to_have_count(9)
    page.wait_for_function(f"!({FAULTS})().length")
    assert axe(page, APP) == []

    page.focus("[data-part=pad]")
    for _ in range(2):  # the train, and then the piece
        was = page.inner_text("[data-part=pad]")
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        page.wait_for_function("(was) => document.querySelector('[data-part=pad]').innerText !== was", arg=was)
        assert page.evaluate(FAULTS) == []
    expect(other.locator("[data-part=question]")).to_have_text(page.text_content("[data-part=question]"))
    [text] = page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes(':record:')).map(([, t]) => t)")
    assert len(json.loads(text)["record"]["hands"][0]["moves"].split()) == 3
