import json
from pathlib import Path

import pytest
import yaml

from domino_history.errors import FileError
from domino_history.records.loading import open_record
from domino_history.records.replay import result
from domino_history.records.writing import write_record

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
WORLD = json.loads((CASES / "world-hands.json").read_text())


@pytest.mark.parametrize("left_out", [[], ["pass", "draw"]], ids=["in full", "without forced moves"])
@pytest.mark.parametrize("case", WORLD, ids=lambda case: case["record"]["ruleset"])
def test_a_match_on_which_two_other_programs_agree_gives_their_result(case, left_out, tmp_path):
    hands = [
        hand | {"moves": [move for move in hand["moves"].split() if move not in left_out]}
        for hand in case["record"]["hands"]
    ]
    (path := tmp_path / "match.json").write_text(json.dumps(case["record"] | {"hands": hands}))
    found = outcome(path)
    assert (
        found | {"hands": [{key: hand[key] for key in ("ending", "winners", "scores")} for hand in found["hands"]]}
        == case["result"]
    )


def outcome(path, **options):
    found = result(open_record(path, **options)[1])
    for hand in found["hands"]:
        del hand["in_play"]
    return {key: found[key] for key in ("hands", "totals", "finished")}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_case_gives_its_known_result(name):
    assert outcome(CASES / f"{name}.yaml") == EXPECTED[name]


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("left_out", [["pass"], ["draw"], ["pass", "draw"]], ids=" and ".join)
def test_forced_moves_may_be_left_out(name, left_out, tmp_path):
    record = yaml.safe_load((CASES / f"{name}.yaml").read_text())
    for hand in record["hands"]:
        hand["moves"] = " ".join(move for move in hand["moves"].split() if move not in left_out)
    (tmp_path / "short.yaml").write_text(yaml.safe_dump(record))
    assert outcome(tmp_path / "short.yaml") == EXPECTED[name]


@pytest.mark.parametrize("name", EXPECTED)
def test_a_case_survives_saving(name, tmp_path):
    (tmp_path / "saved.yaml").write_text(write_record(open_record(CASES / f"{name}.yaml")[1]))
    assert outcome(tmp_path / "saved.yaml") == EXPECTED[name]


@pytest.fixture
def saved(tmp_path):
    """Seat 3 wins a block with 2 pips against 84."""

    def save(old="", new=""):
        text = write_record(open_record(CASES / "draw-blocked-three.yaml")[1])
        assert old in text
        (tmp_path / "saved.yaml").write_text(text.replace(old, new))
        return tmp_path / "saved.yaml"

    return save


def test_saved_values_win_over_the_named_ruleset(saved):
    path = saved("block-score: difference", "block-score: one-point")
    assert outcome(path)["totals"] == [0, 0, 1]
    assert outcome(path, ruleset="modern-draw")["totals"] == [0, 0, 82]
    assert outcome(path, what_if={"block-score": "difference", "rounding": "nearest 5"})["totals"] == [0, 0, 80]


def test_a_saved_record_needs_no_rule_file(saved):
    assert outcome(saved("modern-draw", "long-gone"))["totals"] == [0, 0, 82]


def test_a_rule_that_a_saved_record_predates_takes_its_default(saved):
    assert open_record(saved("  reserve: last 2\n", ""))[1].ruleset["reserve"].value.word == "none"


def test_a_reading_applies_on_top_of_saved_values(saved):
    assert open_record(saved(), readings=["empty-boneyard"])[1].hands[0].stock_size < 2


def test_contradictory_saved_values_are_placed(saved):
    with pytest.raises(FileError, match=r"saved.yaml:\d+: deal: 28 pieces cannot be dealt"):
        open_record(saved("deal: 5 each", "deal: 15 each"))
