import pytest

import domino_history as dh
from domino_history.records.identify import finish, wording
from domino_history.records.identify.alternatives import allowing, allowing_record
from domino_history.records.loading import load_record, unjudged

DEAL = ["6-6 6-5 5-5 4-4 4-3 3-3 2-2", "1-1 1-0 0-0 2-1 2-0 3-1 4-2"]
STOCK = "5-4 6-4 6-3 6-2 6-1 6-0 5-3 5-2 5-1 5-0 4-1 4-0 3-2 3-0"


def begun(name, moves, readings=(), what_if=None):
    match = dh.Match(dh.ruleset(name, 2, readings, what_if))
    hand = match.deal(DEAL, STOCK, 1)
    for move in moves.split():
        hand.play(move)
    return match


def offers(match, move, seat=0):
    with pytest.raises(dh.IllegalMove):
        match.hands[-1].play(move)
    changes = finish(allowing(match, move, seat))
    for change in changes:
        assert str(load_record(change.match.record(), forced=False).hands[-1].moves[-1]) == move
    return [(change.ruleset.readings, change.settings) for change in changes]


def test_a_reading_is_offered_before_any_what_if():
    assert offers(begun("1890-french", "6-6", ["seven-each"]), "draw") == [(("fishing", "seven-each"), {})]


def test_a_reading_may_be_switched_off():
    match = begun("1911-draw", "6-6", ["no-drawing"])
    [change] = finish(allowing(match, "draw"))
    assert wording.offer(change, match.ruleset).startswith("Without the reading no-drawing. Whoever cannot play draws")


def test_a_pass_after_one_draw_needs_a_what_if():
    found = offers(begun("modern-draw", "6-6 draw"), "pass")
    assert found == [((), {"stuck": "draw-and-pass"}), ((), {"stuck": "draw up to 1"})]


def test_the_earlier_moves_must_still_replay_and_the_what_ifs_stay():
    match = begun("modern-draw", "6-6 draw draw", what_if={"match": "50 points"})
    assert offers(match, "pass") == []  # two draws rule out drawing one, and the second piece fits
    [change] = finish(allowing(match, "draw"))
    assert change.settings == {"free-draw": "yes"}
    assert str(change.ruleset["match"].value) == "50 points"


def test_the_move_stays_with_its_seat():
    match = begun("modern-draw", "6-6")
    assert {name for _, what_if in offers(match, "6-5", seat=1) for name in what_if} == {"extra-turn", "stuck"}
    assert offers(match, "6-5", seat=2) == []


def test_another_seat_may_lead():
    assert offers(begun("modern-draw", ""), "1-1", seat=2) == [((), {"leader": "lot"})]


def test_a_refused_record_is_mended_by_a_reading():
    record, _ = unjudged(begun("1911-block", "6-6 pass 6-5"))
    [change] = finish(allowing_record(record, dh.ruleset("1911-draw")))
    assert change.ruleset.readings == ("no-drawing",)
