"""The store of the reader's records."""

import json

import pytest

from domino_history.engine import Match
from domino_history.records.writing import as_record
from domino_history.web.storage.records import SavedRecord, SavedRecords


@pytest.fixture
def record():
    match = Match("1914-block", seed=1)
    hand = match.deal()
    hand.play(hand.legal_moves[0])
    hand.notes[1] = "A <b>bold</b> lead"
    return as_record(match)


def test_records_come_back_whole_and_the_latest_first(record, games):
    old = SavedRecord(record, 5, {"kept": True})
    stored = SavedRecords({"old": str(old), "new": str(old.with_record(record))})
    assert stored.latest() == ["new", "old"]
    assert stored.saved["new"].draft == {"kept": True}
    assert as_record(stored.saved["old"].match(games)) == record


@pytest.mark.parametrize("change", [{"version": 2}, {"time": 10**30}, {"record": []}, {"draft": 7}])
def test_a_record_that_cannot_be_read_is_set_apart(record, change):
    text = json.dumps(json.loads(str(SavedRecord(record))) | change)
    stored = SavedRecords({"key": text})
    assert (stored.saved, list(stored.faults), stored.texts) == ({}, ["key"], {"key": text})
