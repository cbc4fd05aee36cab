"""The rules that would give the scores written at the table."""

import json

import pytest

from domino_history.records.identify import finish, identify, wording
from domino_history.records.identify.scores import explaining
from domino_history.records.loading import load_record

# Blocked, with 17 pips left against 24.
HAND = {
    "deal": ["5-4 5-3 5-2 5-0 4-4 4-0 2-0", "6-6 6-4 6-3 6-1 6-0 5-1 1-1"],
    "leader": 1,
    "moves": "5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 4-0",
}


def written(ruleset, *scores, **changes):
    hands = [HAND | {"scores": scores, **changes}]
    return load_record(json.dumps({"format": 1, "ruleset": ruleset, "hands": hands}))


def explained(match):
    return [(change.ruleset.readings, change.settings) for change in finish(explaining(match))]


def test_a_reading_explains_a_score():
    match = written("1911-block", 41, 0)
    assert explained(match) == [(("both-hands",), {})]
    [sentence] = wording.explanations(match, finish(explaining(match)))
    assert sentence.startswith("The scores written would be right with the reading both-hands. ")


@pytest.mark.parametrize(
    ("score", "what_if"),
    [(24, {"block-score": "others-pips"}), (5, {"rounding": "nearest 5"}), (32, {"block-bonus": "25 points"})],
)
def test_failing_that_a_single_what_if(score, what_if):
    assert explained(written("1914-block", score, 0))[0] == ((), what_if)


def test_a_slip_of_arithmetic_is_not_explained_by_a_bonus():
    match = written("1914-block", 8, 0)
    assert explained(match) == []
    assert "slip of arithmetic" in wording.explanations(match, [])[0]


def test_scores_that_agree_need_no_explaining():
    match = written("1914-block", 7, "?")
    assert explained(match) == wording.explanations(match, []) == []


def test_written_scores_are_evidence_that_rules_out_no_game():
    right, wrong = identify(written("1914-block", 41, 0)), identify(written("1914-block", 8, 0))
    assert right.fits == wrong.fits
    gives = {each["ruleset"]: each["readings"] for each in right.as_json()["scores"] if each["same"] == [1]}
    assert gives["1911-block"] == ["both-hands"]
    assert "1914-block" not in gives
    assert f"given by {len(gives)} of them" in wording.scores_summary(right.scored)
    assert "slip of arithmetic" in wording.scores_summary(wrong.scored)


def test_a_score_that_depends_on_unseen_pieces_is_no_evidence():
    match = written("1914-block", 41, 0, deal=[HAND["deal"][0], "unknown"])
    assert explained(match) == []
    assert not any(each["same"] for each in identify(match).as_json()["scores"])
