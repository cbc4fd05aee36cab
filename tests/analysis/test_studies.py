"""Measuring what a change of rules does."""

import json
from itertools import combinations, pairwise
from random import Random

import pytest

from domino_history.analysis.figures import Figure
from domino_history.analysis.simulation import simulate
from domino_history.analysis.studies import METRICS
from domino_history.analysis.studies.changes import Change, one_at_a_time, setting
from domino_history.analysis.studies.finishing import measure, run_experiment
from domino_history.analysis.studies.metrics import difference, direction
from domino_history.archive.sources import Status
from domino_history.errors import DominoWarning
from domino_history.rules import library
from domino_history.rules.comparison import at_same_players
from domino_history.rules.game import with_rules


def rules(name, *choices):
    return library.game(name).ruleset(*choices)


@pytest.fixture(scope="module")
def drawing():
    return measure([(rules("1780-twenty-eight"), rules("modern-draw"))], seed=5)


def test_the_effect_of_drawing_is_what_an_independent_program_found(drawing):
    (effect,) = drawing.effects()
    blocked, pieces = effect.differences["blocked"], effect.differences["pieces"]
    assert blocked.mean == pytest.approx(0.202 - 0.657, abs=0.01)
    assert pieces.mean == pytest.approx(17.81 - 10.57, abs=0.08)
    assert blocked.low < blocked.mean < blocked.high < 0
    assert [changed.name for changed in effect.change.rules] == ["stuck"]


def test_the_lead_is_weighed_against_each_rival():
    """Independently: the leader wins 0.213 of hands, 0.437 are blocked, and three rivals share the rest."""
    lead = run_experiment(METRICS["lead"].experiment, rules("1762-cards"))["lead"]
    assert lead.mean == pytest.approx(0.213 / ((1 - 0.437 - 0.213) / 3), abs=0.07)
    assert lead.low < lead.mean < lead.high < lead.low + 0.12


def test_a_study_is_json_and_says_what_it_rests_on(drawing):
    found = json.loads(json.dumps(drawing.as_json()))
    (effect,) = found["effects"]
    assert set(effect["differences"]) == set(found["rulesets"][0]["figures"]) == set(METRICS)
    assert effect["rules"][0] == {"rule": "stuck", "from": "Pass", "to": "Draw"}
    assert effect["rests_on"] == {}
    assert effect["caveat"].startswith("The unchanged rules include borrowed values (")
    assert "editorial values (next-leader, tie)" in found["rulesets"][1]["caveat"]


def test_identical_rules_differ_by_exactly_nothing():
    dealt = rules("1780-twenty-eight", 2, [], {"deal": "leave 14", "direction": "right"})
    (effect,) = measure([(rules("1780-twenty-eight"), dealt)]).effects()
    assert effect.differences == dict.fromkeys(METRICS, (0, 0, 0))


def test_matches_won_are_not_compared_across_sides():
    alone = rules("1780-piquet-voleur", 4, [], {"sides": "alone"})
    found = measure([(alone, rules("1780-piquet-voleur"))]).as_json()
    (effect,) = found["effects"]
    assert effect["seating"].startswith("This sets 4 sides beside 2")
    assert effect["left_out"] == ["tactics-match"]
    for figures in (effect["differences"], *(each["figures"] for each in found["rulesets"])):
        assert set(figures) == set(METRICS) - {"tactics-match"}


def test_where_nobody_can_win_the_lead_is_worth_nothing():
    stuck = rules("1762-cards", 4, [], {"matching": "sum 12"})  # nothing fits but a six
    assert run_experiment(METRICS["lead"].experiment, stuck)["lead"].mean == 1


def test_where_winning_a_hand_gains_nothing_skill_is_in_the_score():
    """The tactician goes out hardly more often than a random player does, but it far outscores one."""
    tactics = METRICS["tactics"].experiment
    assert run_experiment(tactics, rules("modern-fives-and-threes"))["tactics"].low > 3
    reverse = rules("1914-block", 2, [], {"match-winner": "lowest"})  # whoever wins a hand is the worse for it
    assert run_experiment(tactics, reverse)["tactics"].low > 1


def test_a_change_that_we_supplied_says_so():
    change = Change(rules("1762-cards"), rules("1770-nines"))
    assert {status: [rule.name for rule in each] for status, each in change.supplied.items()} == {
        Status.EDITORIAL: ["set", "deal"]
    }
    assert change.caveat.startswith("The change rests on editorial values (set, deal).")


def test_what_only_changes_the_picture_is_no_change():
    assert Change(rules("1762-cards"), rules("1762-cards", 4, [], {"direction": "left"})).rules == []
    doubles = Change(rules("1914-muggins"), rules("1914-muggins", 2, [], {"doubles": "in-line"}))
    assert [changed.name for changed in doubles.rules] == ["doubles"]


def test_a_difference_has_newcombes_interval():
    """His worked example: 56 of 70 against 48 of 80."""
    after, before = Figure(0.8, 0.6918, 0.8770), Figure(0.6, 0.4905, 0.7004)
    assert difference(before, after) == pytest.approx((0.2, 0.0524, 0.3339), abs=2e-4)
    assert (direction(before, after), direction(after, before), direction(after, after)) == (1, -1, 0)


def test_any_two_games_are_joined_by_playable_steps_of_as_few_rules_as_can_change():
    joined = set()
    for index, pair in enumerate([*combinations(library.games(), 2)][::3]):
        start, goal = at_same_players(pair[:: 1 if index % 2 else -1])
        games = [start, *one_at_a_time(start, goal)]
        for before, after in pairwise(games):
            assert not list(after.contradictions())
            joined.add(tuple(Change(before, after).switched))
        assert Change(games[-1], goal).rules == []
    assert {names for names in joined if len(names) != 1} == {
        ("out-score", "block-score"),
        ("out-score", "block-score", "match-winner"),
    }


def test_a_step_keeps_the_status_of_the_rule_that_it_takes():
    first, _ = one_at_a_time(rules("1762-cards"), rules("1770-nines"))
    assert (setting(first, "set"), first["set"].status, first.hand_size) == ("1-1 to 9-9", Status.EDITORIAL, 5)


def test_rules_that_cannot_change_alone_change_together():
    start = rules("1914-bergen", 2, [], {"matching": "sum 30", "set": "14-14 to 15-15", "deal": "1 each"})
    step, _ = one_at_a_time(start, rules("1914-bergen", 2, [], {"matching": "sum 1"}))
    assert Change(start, step).switched == ["set", "matching"]
    assert Change(start, step).label.count("→") == 2


def test_another_number_of_players_is_a_change():
    assert not Change(rules("1914-pool", 4), rules("1914-pool", 5)).is_nothing


def test_drawing_from_no_stock_is_no_change():
    with pytest.warns(DominoWarning):
        drawing = rules("1762-cards", 4, [], {"stuck": "draw"})
    assert Change(rules("1762-cards"), drawing).is_nothing
    fewer = {"deal": "4 each"}
    assert not Change(
        rules("1762-cards", 4, [], fewer), rules("1762-cards", 4, [], fewer | {"stuck": "draw"})
    ).is_nothing


def test_a_change_that_is_called_nothing_leaves_the_scores_as_they_were(any_rules):
    rng, tried = Random(1), 0
    for _ in range(150):
        one, lender = any_rules(rng), any_rules(rng)
        other = with_rules(one, lender, rng.sample(["stuck", "reserve", "free-draw", "rounding", "wild", "deal"], 2))
        if not any(other.contradictions()) and Change(one, other).rules and Change(one, other).is_nothing:
            tried += 1
            assert [each.mean for each in simulate(one, 9).scores] == [each.mean for each in simulate(other, 9).scores]
    assert tried >= 5
