"""A hand reviewed at the table, on a phone."""

import pytest
from playwright.sync_api import expect

import domino_history as dh
from domino_history.render.review import explanation
from domino_history.web.review.panel import QUICK_EFFORT
from domino_history.web.storage.links import play_link
from tests.browser.tables import PHONE, TABLE, play


@pytest.mark.in_cpython
def test_a_hand_is_reviewed_and_tried_again(visit, axe, overflow):
    match = dh.Match("1914-block", seed=3)
    hand = match.deal(leader=1)
    while not hand.over:
        hand.play(hand.legal_moves[-1])
    due = dh.review(match, 1, effort=QUICK_EFFORT).mistakes[0]
    page = visit(f"play.html{play_link(match)}&seat=1", **PHONE)
    page.get_by_role("button", name="Review", exact=True).tap()
    page.wait_for_selector("[data-review=done]")
    page.locator(".review-list button").first.tap()
    expect(page.locator(".review").get_by_text(explanation(due))).to_be_in_viewport()
    assert (axe(page, TABLE), overflow(page)) == ([], 0)
    saved = page.evaluate("JSON.stringify(localStorage)")
    page.get_by_role("button", name="Try again from here").tap()
    page.wait_for_selector("[data-do=leave]")
    assert play(page) == "hand-over"
    page.get_by_role("button", name="Leave").tap()
    page.wait_for_selector("[data-value=menu]")
    assert page.evaluate("JSON.stringify(localStorage)") == saved
