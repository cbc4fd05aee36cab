import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import domino_history as dh
from domino_history.pettingzoo import env
from domino_history.rules import library

pytestmark = pytest.mark.filterwarnings("ignore:Observation")  # its advice against masks, from which it exempts its own


@pytest.mark.parametrize("name", library.names())
def test_every_game_passes_pettingzoos_own_tests(name):
    api_test(env(name), num_cycles=40)
    seed_test(lambda: env(name), num_cycles=20)


def play(game, seed):
    """Each agent's rewards in all."""
    rng, earned = random.Random(seed), dict.fromkeys(game.possible_agents, 0.0)
    game.reset(seed=seed)
    for agent in game.agent_iter():
        seen, reward, ended, cut_short, _ = game.last()
        earned[agent] += reward
        actions = np.flatnonzero(seen["action_mask"])
        assert sorted(map(game.unwrapped.move_of, actions)) == sorted(game.unwrapped.view(agent).legal_moves)
        game.step(None if ended or cut_short else rng.choice(actions))
    return list(earned.values())


@pytest.mark.parametrize("whole_match", [False, True])
def test_rewards_add_up_to_the_lead_in_points(whole_match):
    game = env("modern-all-fives", whole_match=whole_match)
    earned, match = play(game, 3), game.unwrapped.match
    assert earned == [match.totals[0] - match.totals[1], match.totals[1] - match.totals[0]]
    assert match.finished == whole_match
    assert match.hands[0].deal == dh.Match("modern-all-fives", 3).deal().deal


@pytest.mark.parametrize("seed", range(8))
def test_any_mixture_of_rules_is_played_for_nothing_in_all(any_rules, seed):
    assert sum(play(env(any_rules(random.Random(seed))), seed)) == pytest.approx(0, abs=1e-6)


def test_action_numbers_are_those_of_the_manual():
    for name in ("modern-block", "modern-all-fives", "modern-jie-long"):
        moves = [dh.PASS, dh.DRAW, dh.Move.discard(dh.Piece(6, 4)), dh.Move.lay(6, 4), dh.Move.lay(0, 1, 1)]
        assert list(map(env(name).unwrapped.action_of, moves)) == [0, 1, 48, 97, 101]


def test_an_observation_does_not_depend_on_hidden_pieces():
    def observed(other):
        game = env("modern-block")
        game.reset(seed=0)
        game.unwrapped.match = match = dh.Match("modern-block")
        match.deal(["6-6 6-5 6-4 6-3 6-2 6-1 6-0", other]).play("6-6")
        return [game.observe(agent)["observation"].tolist() for agent in game.agents]

    one, two = observed("0-0 1-0 1-1 2-0 2-1 2-2 3-0"), observed("5-5 5-4 5-3 5-2 5-1 5-0 4-4")
    assert (one[0] == two[0], one[1] == two[1]) == (True, False)


def test_an_illegal_action_is_refused_and_changes_nothing():
    game = env("modern-block")
    game.reset(seed=0)
    with pytest.raises(dh.IllegalMove, match="the line has not been started"):
        game.step(1)
    assert game.unwrapped.match.hands[0].moves == []
