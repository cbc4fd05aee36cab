"""The kernel against `referee.py`, which is the vocabulary's sentences written out a second time, in any mixture."""

import random
from pathlib import Path

import pytest

import domino_history as dh
from domino_history.rules import library
from tests.engine.referee import Referee


def follow(match, rng, hands):
    referee = Referee(match.ruleset)
    while len(match.hands) < hands and not match.over:
        hand = match.deal()
        assert set(hand.possible_leaders) == {seat + 1 for seat in referee.deal(hand.deal, hand.stock)}
        referee.begin(hand.leader - 1)
        while not referee.ending:
            assert not hand.over
            assert hand.turn == referee.turn + 1
            offered = [referee.meaning(move) for move in hand.legal_moves]
            assert set(offered) == referee.choices()
            move = rng.choice(hand.legal_moves)
            hand.play(move)
            referee.play(move)
        seats = tuple(seat for seat in hand.seats if referee.side(seat - 1) in referee.winners)
        scores = tuple(referee.totals[side] - referee.before[side] for side in map(referee.side, referee.seats))
        assert hand.outcome == (referee.ending, seats, scores, referee.pool)
        assert match.finished == referee.is_finished()


@pytest.mark.parametrize("seed", range(200))
def test_the_kernel_does_what_the_sentences_say(seed, any_rules):
    rng = random.Random(seed)
    follow(dh.Match(any_rules(rng), seed), rng, 5)


@pytest.mark.parametrize("name", library.names())
def test_each_game_is_played_as_its_sentences_say(name):
    game = library.game(name)
    for seed, readings in enumerate([(), *([reading] for reading in game.readings)]):
        follow(dh.Match(game.ruleset(None, readings), seed), random.Random(seed), 8)


@pytest.mark.parametrize(("score", "points"), [("others-pips", 14), ("difference", 0)])
def test_sides_that_share_a_block_are_still_opponents(score, points):
    record = Path(__file__).parents[1] / "records" / "typed" / "shared-block.yaml"
    assert dh.replay(record).totals == (28, 28)
    assert dh.replay(record, what_if={"block-score": score}).totals == (points, points)
