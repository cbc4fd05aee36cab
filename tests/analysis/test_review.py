"""The review's figures: whence they come, and what they must not depend on."""

import json
import random
from dataclasses import replace

import pytest

import domino_history as dh
from domino_history.analysis.review.choices import real_choices, view_at
from domino_history.analysis.review.contest import Contest
from domino_history.analysis.review.redealing import set_up
from domino_history.analysis.review.verdicts import Verdict, judge, verdicts
from domino_history.analysis.solver import appraise
from domino_history.bots.interface import prepare
from domino_history.records.loading import load_record
from domino_history.records.writing import as_record

GAMES = [ruleset.name for ruleset in dh.rulesets()]
QUICK = 4000


def played(rules, seed, hands=1):
    match, rng = dh.Match(rules, seed), random.Random(seed)
    while len(match.hands) < hands and not match.over:
        hand = match.deal()
        while not hand.over:
            hand.play(rng.choice(hand.legal_moves))
    return match


def judged(choices, seed=0, effort=QUICK, use_compiler=True):
    work = verdicts(choices, "ABCDEFGHIJKL", seed, effort, use_compiler)
    return [each for each in work if isinstance(each, Verdict)]


def told(choices, **options):
    return [(each.as_json(), each.holdings) for each in judged(choices, **options)]


@pytest.mark.parametrize("name", GAMES[::7])
def test_plain_python_gives_the_same_figures(name):
    choices = real_choices(played(name, 3).hands[0], 1)[0][-2:]
    assert told(choices, use_compiler=False) == told(choices)


def test_the_seed_decides_the_figures():
    match = played("1914-block", 3)
    one, same, other = (dh.review(match, 1, seed=seed, effort=QUICK).as_json()["moves"] for seed in (1, 1, 2))
    assert one == same != other


def test_only_real_choices_are_judged_and_each_by_its_number():
    hand = played("modern-all-fives", 4).hands[0]
    positions = [hand.at(step) for step in range(len(hand.moves))]
    due = [
        (1, n, at.notation(hand.moves[n - 1]))
        for n, at in enumerate(positions, 1)
        if at.turn == 2 and at.legal_moves[1:]
    ]
    found = dh.review(hand, 2, effort=QUICK).moves
    assert [(each.hand, each.step, each.played) for each in found] == due
    assert 2 < len(due) < sum(at.turn == 2 for at in positions)
    assert all(each.cost.low <= each.cost.mean <= each.cost.high for each in found)
    assert all((each.cost == (0, 0, 0)) == (each.best == each.played) for each in found)


@pytest.mark.parametrize("lowest_wins", [False, True])
def test_with_nothing_hidden_and_no_later_choice_the_cost_is_the_solvers(lowest_wins):
    low = {"out-score": "own-pips", "block-score": "own-pips", "match-winner": "lowest"} if lowest_wins else {}
    rules, checked = dh.ruleset("1914-block", what_if={"set": "0-0 to 3-3", "deal": 5} | low), 0
    for seed in range(80):
        position, _, _ = choice = real_choices(played(rules, seed).hands[0], 1)[0][-1]
        if all(is_forced_after(position, each) for each in position.legal_moves):
            values = {position.notation(each): result.value for each, result in appraise(position).items()}
            (verdict,) = judged([choice])
            assert verdict.cost.mean == max(values.values()) - values[verdict.played]
            assert verdict.expected == values[verdict.played]
            assert verdict.is_mistake == (verdict.cost.mean > 0)
            checked += verdict.is_mistake
    assert checked


def is_forced_after(position, move):
    hand = position.at(len(position.moves))
    hand.play(move)
    while len(hand.legal_moves) == 1:
        hand.play(hand.legal_moves[0])
    return hand.over


def finished(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def test_of_two_equal_moves_the_one_chosen_gains_nothing_and_the_interval_says_so():
    """Pips count for nothing in this game, and nothing here tells ones from twos."""
    rules = dh.ruleset("1762-cards", what_if={"opening": "any-piece", "deal": 3})
    view = dh.Hand(rules, ["3-1 3-2 5-5", "6-6 6-5 4-4", "4-3 4-2 4-1", "6-1 6-2 6-3"], leader=1).view()
    gains = []
    for seed in range(200):
        codes, bot = prepare(replace(view, legal_moves=(dh.Move.lay(3, 1), dh.Move.lay(3, 2))), seed)
        contest = Contest(codes, bot, 10_000, use_compiler=True)
        gains.append(finished(contest.measure(finished(contest.choose(2))[0])).gain)
    assert 180 <= sum(low <= 0 <= high for _, low, high in gains) < 200
    assert 80 < sum(mean > 0 for mean, _, _ in gains) < 120


def test_a_hand_of_many_choices_needs_more_evidence_for_a_mistake():
    choices = real_choices(played("modern-all-fives", 4).hands[0], 2)[0]
    grades = [
        [finished(judge(choice, among, "AB", 0, 100_000, True)).grade == "close" for choice in choices]
        for among in (1, 10**6)
    ]
    assert all(many for one, many in zip(*grades, strict=True) if one)
    assert grades[0] != grades[1]


def as_seen_by(match, seat, own_deal=True, own_draws=True):
    """Its record, with nothing but what that seat saw; or even without its own pieces, except as they were laid."""
    record = as_record(match)
    for entry, hand in zip(record["hands"], match.hands, strict=True):
        entry["deal"] = [held if n == seat and own_deal else "unknown" for n, held in enumerate(entry["deal"], 1)]
        taken = [event for event in hand.events if event.kind in ("took", "turned-up")]
        entry["stock"] = " ".join(str(e.piece if e.seat == seat or e is taken[-1] else "?") for e in taken)
        moves = entry["moves"].split()
        for event in hand.events:
            if event.kind == "drew" and event.seat == seat and own_draws:
                moves[event.step - 1] = f"draw({event.piece})"
            elif event.kind == "discarded" and event.seat != seat:
                moves[event.step - 1] = "discard"
        entry["moves"] = " ".join(moves)
        if not own_deal:
            entry["left"] = [" ".join(map(str, hand.holding(n))) if n == seat else "unknown" for n in hand.seats]
    return load_record(json.dumps(record))


@pytest.mark.parametrize("name", GAMES)
def test_the_others_pieces_and_the_stock_change_nothing_in_any_hand(name):
    whole = played(name, 5, hands=3)
    for hand, partial in zip(whole.hands, as_seen_by(whole, 2).hands, strict=True):
        (due, _), (choices, unknown) = real_choices(hand, 2), real_choices(partial, 2)
        assert (len(choices), unknown) == (len(due), [])
        assert told(choices[::3]) == told(due[::3])


@pytest.mark.parametrize("name", ["1914-block", "modern-all-fives", "modern-gaple", "modern-jie-long"])
def test_a_seats_pieces_may_be_given_only_as_they_were_laid_and_left(name):
    whole = played(name, 6)
    due = dh.review(whole, 1, effort=QUICK).as_json()
    assert due["moves"]
    assert dh.review(as_seen_by(whole, 1, own_deal=False), 1, effort=QUICK).as_json() == due


def test_choices_without_the_seats_pieces_are_left_out_and_named():
    whole = played("1914-draw", 1)  # where a player may draw at will
    seen = as_seen_by(whole, 2, own_draws=False)
    found, due = dh.review(seen, effort=QUICK), dh.review(whole, 2, effort=QUICK)
    costs = {each.step: each.cost for each in due.moves}
    assert 0 < len(found.moves) < len(due.moves)
    assert all(each.cost == costs[each.step] for each in found.moves)
    assert "of hand 1 cannot be judged: the record does not give all the pieces that Seat 2" in found.left_out[0]


@pytest.mark.parametrize("name", GAMES)
def test_a_fresh_deal_fits_all_that_the_seat_knew(name):
    whole = played(name, 7, hands=2)
    hand, others = as_seen_by(whole, 2).hands[-1], set()
    for position, view, _ in real_choices(hand, 2)[0][-1:]:
        for seed in range(4):
            fresh = set_up(hand, len(position.moves), seed)
            assert not fresh.is_partial
            assert fresh.number == hand.number
            again = view_at(fresh, fresh)
            assert replace(again, events=()) == replace(view, events=())
            assert [event[:3] for event in again.events] == [event[:3] for event in view.events]
            others.add((fresh.deal, fresh.stock))
        assert len(others) > 1 or sum(view.counts) + view.stock_size - len(view.pieces) < 6
