"""A hand in Firefox. Playwright drives only its own build of it, so Mozilla's Marionette does."""

import os
import shutil
import socket

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import ElementClickInterceptedException, StaleElementException
from marionette_driver.marionette import Marionette

from domino_history.web.storage.saved import read_saved
from tests.browser.tables import TABLE

PATIENCE = 120


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox is not installed: Debian's is firefox-esr")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    client = Marionette(
        bin=program, port=port, headless=True, workspace=str(tmp_path), gecko_log=str(tmp_path / "firefox.log")
    )
    try:
        client.start_session()
        yield client
    finally:
        client.cleanup()


def test_a_hand_is_played_and_saved_in_firefox(firefox, site_url):
    firefox.navigate(f"{site_url}play.html#ruleset=1914-block")
    table = firefox.find_element(By.CSS_SELECTOR, TABLE)

    def move(_):
        state = table.get_attribute("data-state")
        assert state != "failed", table.text
        if state == "your-turn":
            table.find_element(By.CSS_SELECTOR, "[data-move]").click()
        return state == "hand-over"

    # A click is tried again if the table is waiting out a double tap, or has just been redrawn.
    Wait(firefox, PATIENCE, ignored_exceptions=(ElementClickInterceptedException, StaleElementException)).until(move)
    cells = table.find_elements(By.CSS_SELECTOR, "[data-part=hand-score] tfoot td")
    [saved] = firefox.execute_script(
        "return Object.keys(localStorage).filter((key) => key.includes(':game:')).map((key) => localStorage[key])",
        sandbox=None,
    )
    [hand] = read_saved(saved).match({}).hands
    assert hand.over and tuple(int(cell.text) for cell in cells) == hand.outcome.scores
    assert "the hand" in table.find_element(By.CSS_SELECTOR, ".play-result").text
