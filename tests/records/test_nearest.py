"""Where nothing fits, the nearest games."""

import json
import random

import pytest

from domino_history.engine import Match
from domino_history.records.identify import identify, trials, wording
from domino_history.records.record import read_record
from domino_history.records.replay import replay
from domino_history.records.writing import as_record
from domino_history.rules import library
from domino_history.rules.game import revised


def played(ruleset, seed, hands=1):
    match, rng = Match(ruleset, seed), random.Random(seed)
    for hand in match:
        while not hand.over:
            hand.play(rng.choice(hand.legal_moves))
        if hand.number == hands:
            break
    return match


def record_of(match, unseen=(), ruleset="", **entry):
    """It names no rules, and gives nothing of the `unseen` seats' pieces or of the stock."""
    hands = as_record(match)["hands"]
    for hand in hands if unseen else ():
        hand["deal"] = ["unknown" if seat in unseen else held for seat, held in enumerate(hand["deal"], 1)]
        hand.pop("stock", None)
    hands[-1] |= entry
    return read_record(json.dumps({"format": 1, "ruleset": ruleset, "hands": hands}), "record")


def house_game(name, seed, hands=1, **what_if):
    what_if = {rule.replace("_", "-"): value for rule, value in what_if.items()}
    return played(library.game(name).ruleset(what_if=what_if), seed, hands)


def with_random_changes(any_rules, rng):
    game, mixed = rng.choice(library.games()), any_rules(rng)
    changes = {name: mixed.values[name] for name in rng.sample(trials.FIRST_HAND, rng.choice([1, 2]))}
    return revised(game.ruleset(rng.choice(game.player_counts)), changes), changes


def changed_at_random(any_rules, seed):
    """A hand's record, which an even seed gives as one seat saw it, and the rules that were changed for it."""
    rng = random.Random(seed)
    ruleset, changes = with_random_changes(any_rules, rng)
    match = played(ruleset, rng.randrange(1000))
    seen = [event.piece for event in match.hands[0].events if event.kind == "turned-up"]
    as_one_seat = record_of(match, range(2, ruleset.players + 1), stock=" ".join(map(str, seen)))
    return record_of(match) if seed % 2 else as_one_seat, changes


def check_answers(record, found):
    for answer in found.as_json()["nearest"]:
        ruleset = library.game(answer["ruleset"]).ruleset(record.seats, what_if=answer["set"])
        assert len(replay(record, ruleset).hands) == len(record.hands)


@pytest.mark.parametrize("seed", range(4))
def test_no_more_rules_are_changed_than_were(any_rules, seed):
    rng, unfitted = random.Random(seed), 0
    while unfitted < 4:
        ruleset, changes = with_random_changes(any_rules, rng)
        if any(ruleset.contradictions()):
            continue
        record = record_of(played(ruleset, rng.randrange(1000)))
        if not (found := identify(record)).fits:
            unfitted += 1
            assert 1 <= len(found.nearest[0].what_if) <= len(changes), ruleset.label
            check_answers(record, found)


@pytest.mark.parametrize(
    ("name", "unseen", "what_if"),
    [
        ("1911-matador", (2,), {"reserve": "none", "stuck": "draw-and-pass"}),
        ("1911-block", (), {"wild": "multiples of 3"}),
        ("1911-muggins", (), {"ends": "star of 6"}),
        ("1914-pool", (), {"set": "1-1 to 6-6"}),
    ],
)
def test_changes_that_are_slow_to_find_or_that_fit_by_chance_are_found(name, unseen, what_if):
    for seed in range(3):
        found = identify(record_of(house_game(name, seed, **what_if), unseen))
        assert found.fits or 1 <= len(found.nearest[0].what_if) <= len(what_if)


@pytest.mark.parametrize("seed", [3057, 3273, 11755, 12078, 20486, 20795, 21631, 31087, 31320, 112616, 125597])
def test_changes_that_hide_behind_each_other_or_behind_a_piece_turned_round_are_found(any_rules, seed):
    record, changes = changed_at_random(any_rules, seed)
    assert len(identify(record).nearest[0].what_if) <= len(changes)


@pytest.mark.parametrize("seed", [40779, 102875, 103263, 103850, 108593, 119167, 120584, 209109, 211605])
def test_two_changes_that_are_needed_together_are_found(any_rules, seed):
    record, _ = changed_at_random(any_rules, seed)
    assert len(identify(record).nearest[0].what_if) == 2


def test_an_extra_turn_for_a_score_is_found_before_any_double_is_laid():
    deal = ["6-5 6-4 6-1 5-1 5-1 4-3 2-1 1-1", "5-3 5-2 4-2 4-1 3-2 3-1 3-1 2-2", "6-5 6-4 6-3 6-2 6-1 5-4 2-2 1-1"]
    hand = {"deal": deal, "leader": 2, "moves": "1-3 3-5 5-2 2-6 6-4 4-3 discard(1-1) 3-1 1-6"}
    [nearest, *_] = identify(read_record(json.dumps({"format": 1, "hands": [hand]}), "record")).nearest
    assert (nearest.name, set(nearest.what_if)) == ("1895-tail-joining", {"extra-turn", "play-scoring"})


def test_three_changes_in_play_are_found():
    match = house_game("1914-block", 3, stuck="draw up to 2", extra_turn="after-double", matching="sum 6")
    assert set(identify(record_of(match)).nearest[0].what_if) == {"stuck", "extra-turn", "matching"}


def test_a_lead_that_may_have_been_drawn_for_does_not_hide_a_change_in_play():
    deal = ["8-6 8-2 7-2 6-5 4-1", *["unknown"] * 9]
    hand = {"deal": deal, "leader": 5, "moves": "9-9 9-8 9-4 pass pass pass pass 9-6 pass 9-5"}
    found = identify(read_record(json.dumps({"format": 1, "hands": [hand]}), "record"))
    assert ("modern-cyprus", {"stuck": "pass"}) in [(change.name, change.settings) for change in found.nearest]


@pytest.mark.parametrize("unseen", [(), (2,)])
def test_a_family_that_draws_one_piece_and_passes_is_told_just_that(unseen):
    record = record_of(house_game("modern-draw", 3, stuck="draw-and-pass"), unseen)
    found = identify(record)
    assert not found.fits
    assert {change.settings["stuck"] for change in found.nearest} <= {"draw-and-pass", "draw up to 1"}
    assert wording.by_what_if(found.nearest)[0][0].startswith("Whoever cannot play draws one piece and passes")
    assert "modern-draw" in [change.name for change in found.nearest]
    assert not wording.possible_slip(found, found.nearest)
    check_answers(record, found)


def test_the_players_the_set_and_the_deal_are_read_from_the_record():
    record = record_of(house_game("modern-block", 1, players=11, set="0-0 to 11-11", deal=2))
    found = identify(record)
    assert found.nearest[0].settings == {"set": "0-0 to 11-11", "players": "11", "deal": "2 each"}
    check_answers(record, found)


def test_a_deal_that_was_not_seen_is_counted_from_the_moves():
    match = house_game("modern-draw", 5, deal=11)
    hand = match.hands[0]
    found = identify(record_of(match, (1, 2), left=[" ".join(map(str, hand.holding(seat))) for seat in (1, 2)]))
    assert {change.settings["deal"] for change in found.nearest} == {"11 each"}


def test_a_refusal_in_a_later_hand_is_lifted():
    record = record_of(house_game("1914-sebastopol", 2, hands=3, next_leader="loser", later_opening="any-piece"))
    found = identify(record)
    assert max(rejection.hand for rejection in found.rejects) > 1
    assert 1 <= len(found.nearest[0].what_if) <= 2
    check_answers(record, found)


def test_a_slip_is_pointed_out():
    match = house_game("modern-block", 1)
    moves = as_record(match)["hands"][0]["moves"].split()
    found = identify(record_of(match, moves=" ".join([*moves[:5], moves[0]])))
    assert (found.fits, found.nearest) == ((), [])
    assert "move 6" in wording.possible_slip(found, [])


def test_the_records_own_game_is_mended_although_others_fit():
    found = identify(record_of(house_game("modern-draw", 1, leader="lot", opening="any-piece"), ruleset="modern-draw"))
    assert found.fits
    assert found.nearest == []
    assert [change.name for change in found.named] == ["modern-draw"]


def test_nothing_is_searched_for_until_it_is_asked_for(monkeypatch):
    found = identify(record_of(house_game("modern-draw", 3, stuck="draw-and-pass")))
    monkeypatch.setattr(trials.Trials, "replay", None)
    with pytest.raises(TypeError):
        _ = found.nearest
