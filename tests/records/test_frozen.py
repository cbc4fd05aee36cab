"""Format 1 must open for ever."""

import shutil
from pathlib import Path

import pytest

import domino_history as dh

FROZEN = Path(__file__).parent / "frozen"


@pytest.mark.parametrize("with_its_rule_file", [True, False])
def test_the_frozen_record_keeps_its_result(with_its_rule_file, tmp_path):
    path = FROZEN / "record-format-1.yaml"
    match = dh.replay(path if with_its_rule_file else shutil.copy(path, tmp_path))
    assert [(hand.outcome.ending, hand.outcome.scores[:2]) for hand in match.hands] == [
        ("out", (68, 0)),
        ("out", (28, 3)),
        ("blocked", (45, 8)),
    ]
    assert match.finished


def test_the_frozen_rule_file_keeps_its_values():
    path = FROZEN / "rules-format-1.yaml"
    saved = dh.replay(FROZEN / "record-format-1.yaml").ruleset
    assert dh.ruleset(path, readings=["teams"]).values == saved.values
    assert str(dh.ruleset(path)["set"].citation).startswith("A test notebook")
    assert dh.ruleset(path, players=2, readings=["empty-boneyard"]).hand_size == 7


TOTALS = {"mexican-train": (39, 62, 0), "jie-long": (19, -19), "dominican": (0, 69, 0, 69), "chicken-foot": (0, 44)}


@pytest.mark.parametrize("name", TOTALS)
def test_frozen_trains_discards_bonuses_and_forks_keep_their_results(name):
    assert dh.replay(FROZEN / f"record-format-1-{name}.yaml").totals == TOTALS[name]


def test_the_frozen_record_of_what_was_seen_keeps_its_result():
    match = dh.replay(FROZEN / "record-format-1-as-seen.yaml")
    assert [hand.outcome[:3] for hand in match.hands] == [
        ("out", (1,), (12, 0)),
        ("out", (2,), (0, 13)),
        ("unfinished", (), (0, 0)),
    ]
    assert (match.names, match.headers["date"], match.written_totals) == (
        ("Ann", "Bo"),
        "Christmas Eve, 2026",
        (13, 13),
    )
