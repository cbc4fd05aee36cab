"""The review at a table, and as a panel that another app holds."""

from urllib.parse import parse_qsl

import pytest

import domino_history as dh
from domino_history.records.loading import load_record
from domino_history.render.review import explanation, headline
from domino_history.web.review import panel
from domino_history.web.review.panel import ReviewPanel
from tests.web.conftest import Elements


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(panel, "QUICK_EFFORT", 2000)
    monkeypatch.setattr(panel, "EFFORT", 4000)
    monkeypatch.setattr(panel, "SLICE", 0)


def press(you, action, value=None):
    return you.click(
        next(e for e in you.having("data-do") if e["data-do"] == action and value in (None, e.get("data-value")))
    )


def finish_review(you):
    while you.having("data-review")[0]["data-review"] == "working":
        assert you.reply["pause"]
        you.do("advance")
    you.do("close")


@pytest.fixture
def reviewing(seated, monkeypatch):
    monkeypatch.setattr(panel, "SLICE", 9)
    you = seated("1914-block", seed=3)
    you.finish_hand()
    press(you, "panel", "review")
    return you


def test_it_is_offered_only_after_a_hand(seated):
    you = seated("1914-block")
    assert "Review" not in you.text("tools")
    you.finish_hand()
    assert "Review" in you.text("tools")
    press(you, "next")
    press(you, "panel", "scores")
    assert not [e for e in you.having("data-do") if e["data-do"] == "review_hand"]
    press(you, "sheet", "1")
    press(you, "review_hand")
    assert "Review of hand 1" in you.text("panel")
    assert you.do("escape")["focus"] == "[data-do=panel][data-value=scores]"


def test_verdicts_come_one_by_one_and_are_those_of_the_command(reviewing):
    you = reviewing
    due = dh.review(you.match, 1, effort=2000).moves
    for count, verdict in enumerate(due):
        assert f"Judged {count} of {len(due)}" in you.text("panel")
        you.do("advance")
        assert headline(verdict) in you.text("panel")
    assert not you.reply["pause"]
    assert f"{len(due)} choices" in you.reply["say"]
    press(you, "review", f"open {due[-1].step}")
    assert explanation(due[-1]) in you.text("panel")
    press(you, "review", "deeper")
    finish_review(you)
    assert [each.cost for each in you.handler.review.moves] == [
        e.cost for e in dh.review(you.match, 1, effort=4000).moves
    ]


def test_the_work_pauses_within_a_choice_and_stops_when_the_panel_is_closed(reviewing, monkeypatch):
    monkeypatch.setattr(panel, "SLICE", 0)
    shares = []
    for _ in range(3):
        reviewing.do("advance")
        shares += [float(e["value"]) for e in reviewing.having("value") if e["tag"] == "progress"]
    assert 0 < shares[0] < shares[1] < shares[2]
    assert not reviewing.handler.review.moves
    assert not reviewing.do("escape")["pause"]


def test_a_try_is_never_saved_and_the_real_game_comes_back(reviewing):
    you = reviewing
    finish_review(you)
    real, record, storage, step = you.session, you.match.record(), dict(you.storage), you.handler.review.chosen.step
    press(you, "practise")
    assert "not saved" in you.text("progress")
    assert (you.hand.deal, you.hand.moves) == (real.hand.deal, real.hand.moves[: step - 1])
    assert "Menu" not in you.text("tools")
    you.finish_hand(-1)
    for _ in range(9):
        you.do("undo")
    assert len(you.hand.moves) == step - 1
    you.finish_hand()
    press(you, "next")
    assert (you.hand.number, len(you.hand.moves)) == (1, step - 1)
    press(you, "panel", "review")
    press(you, "practise")
    press(you, "leave")
    assert you.session is real
    assert (you.match.record(), you.storage, you.text("notice")) == (record, storage, "")


def finished_panel(match, hand, seat):
    held = ReviewPanel(match, hand, seat, ["<b>Ann", "Bo", "Cy", "Di"])
    while held.pause:
        held.advance()
    return held


def link_in(held):
    (link,) = (e["data-page"] for e in Elements(held.html()).found if "data-page" in e)
    return dict(parse_qsl(link.removeprefix("play.html#")))


def test_elsewhere_a_link_opens_a_try_of_any_hand_and_saves_nothing(seated, reader):
    you = seated("1762-cards", seed=2)
    for _ in range(2):
        you.finish_hand()
        press(you, "next")
    held = finished_panel(you.match, 2, 1)
    assert "<b>Ann" in Elements(held.html()).text
    other = reader(link=link_in(held))
    assert (other.hand.number, other.hand.line) == (2, held.chosen.position.line)
    other.finish_hand()
    assert "Try again" in other.text("prompt")
    assert other.storage == {}
    past_the_end = reader(link=link_in(held) | {"step": str(len(held.hand.moves))})
    assert "cannot be tried again" in past_the_end.text("notice")


def test_a_record_of_what_was_seen_is_tried_again_with_a_fresh_deal(reader):
    deal = "5-4 5-3 5-2 5-0 4-4 4-0 2-0"
    match = load_record(
        f"format: 1\nruleset: 1914-block\nhands:\n- deal: [{deal}, unknown]\n  leader: 1\n"
        "  moves: 5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 4-0"
    )
    record, held = match.record(), finished_panel(match, 1, 2)
    assert (held.seat, held.seats) == (1, [1])
    held.act("show 9")
    you, deals = reader(link=link_in(held)), set()
    assert "dealt afresh" in you.text("notice")
    for _ in range(4):
        assert not any({0, 4} & set(piece) for piece in you.hand.holding(2))  # it had passed on those
        deals.add(you.hand.deal)
        you.finish_hand()
        press(you, "next")
    assert len(deals) > 1
    assert (you.storage, match.record()) == ({}, record)


def test_with_nobodys_pieces_the_panel_says_so():
    match = load_record("format: 1\nruleset: 1914-block\nplayers: [A, B]\nhands:\n- {leader: 1, moves: 5-0 0-6}")
    assert "needs all of one player's pieces" in Elements(finished_panel(match, 1, None).html()).text
