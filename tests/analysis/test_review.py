"""The review's figures: whence they come, and what they must not depend on."""

import random
from dataclasses import replace

import pytest

import domino_history as dh
from domino_history.analysis.review.contest import Contest
from domino_history.analysis.review.redealing import set_up
from domino_history.analysis.review.standing import on_its_own
from domino_history.analysis.review.verdicts import Verdict, judge, real_choices, verdicts
from domino_history.analysis.solver import appraise
from domino_history.bots.interface import prepare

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


@pytest.mark.parametrize("name", GAMES[::4])
def test_plain_python_gives_the_same_figures(name):
    choices = list(real_choices(played(name, 3).hands[0], 1))[-2:]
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
        position, move = list(real_choices(played(rules, seed).hands[0], 1))[-1]
        if all(is_forced_after(position, each) for each in position.legal_moves):
            values = {position.notation(each): result.value for each, result in appraise(position).items()}
            (verdict,) = judged([(position, move)])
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
    choices = list(real_choices(played("modern-all-fives", 4).hands[0], 2))
    grades = [
        [finished(judge(*choice, among, "AB", 0, 100_000, True)).grade == "close" for choice in choices]
        for among in (1, 10**6)
    ]
    assert all(many for one, many in zip(*grades, strict=True) if one)
    assert grades[0] != grades[1]


@pytest.mark.parametrize("name", GAMES)
def test_another_deal_that_looks_the_same_is_judged_the_same(name, monkeypatch):
    """It is also how a hand is tried again from a record that does not give every piece."""
    monkeypatch.setattr("domino_history.analysis.review.redealing.is_whole", lambda hand: False)
    match = played(name, 5, hands=2)
    for hand in match.hands:
        for position, move in list(real_choices(hand, hand.number))[-2:]:
            other = set_up(position, 1)
            seen = [replace(on_its_own(each.view()), events=()) for each in (position, other)]
            assert seen[0] == seen[1]
            assert told([(other, move)]) == told([(position, move)])
