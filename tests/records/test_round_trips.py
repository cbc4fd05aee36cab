"""Nothing that a user wrote is lost without a word."""

import shutil
from pathlib import Path

import pytest
import yaml

import domino_history as dh
from domino_history.records.samples import samples

TYPED = Path(__file__).parent / "typed"
SAID = {"title": "Christmas game", "about": "Played at home."}
RULE_FILE = "format: 1\ntitle: Ours\ndate: today\nbase: {name: 1914-block}\n"
FULL_COUNT = "rules: {block-score: {value: others-pips, status: editorial, by: us, note: Our custom.}}\n"


def test_title_introduction_and_notes_outlive_playing_on_and_saving():
    match = dh.replay(TYPED / "annotated.yaml")
    match.hands[0].play("2-0")
    saved = yaml.safe_load(match.record())
    assert saved.items() >= SAID.items()
    assert saved["hands"][0]["notes"] == {1: "Leading from length."}


@pytest.mark.parametrize("name", samples())
def test_a_sample_says_the_same_once_saved(name, tmp_path):
    original = samples()[name].record
    dh.replay(original.file).save(tmp_path / "saved.yaml")
    again = dh.replay(tmp_path / "saved.yaml")
    assert again.headers == {key: value for key, value in vars(original).items() if key in again.headers}
    assert {"title", "about", "constructed" if original.constructed else "place"} <= set(again.headers)
    assert [hand.notes for hand in again.hands] == [entry.notes for entry in original.hands]


def test_a_note_goes_with_the_move_that_is_taken_back():
    match = dh.replay(TYPED / "annotated.yaml")
    match.rewind(1, 1)
    assert list(match.hands[0].notes) == [1]
    match.rewind(1, 0)
    assert match.hands[0].notes == {}


def test_readings_are_kept_when_the_rule_file_has_gone(tmp_path):
    match = dh.Match(dh.ruleset("modern-draw", readings=["empty-boneyard"]))
    match.deal()
    (tmp_path / "r.yaml").write_text(match.record().replace("modern-draw", "long-gone"))
    assert yaml.safe_load(dh.replay(tmp_path / "r.yaml").record())["readings"] == ["empty-boneyard"]


def test_a_note_past_the_end_is_kept_and_warned_of():
    with pytest.warns(dh.DominoWarning, match=r"end.yaml:11: hand 1: there is a note on move 30, but the hand has 9"):
        match = dh.replay(TYPED / "note-past-the-end.yaml")
    assert "30: A good move." in match.record()


@pytest.mark.parametrize("name", ["pairs-as-lists", "question-mark"])
def test_fosters_hand_however_it_is_typed(name, either_parser):
    assert dh.replay(TYPED / f"{name}.yaml").totals == (7, 0)


@pytest.mark.parametrize("record", ["game.yaml", "1914-block.yml"])
def test_a_users_rule_file_wins_over_the_archives_and_may_borrow_from_it(record, tmp_path):
    shutil.copy(TYPED / "question-mark.yaml", tmp_path / record)
    (tmp_path / "1914-block.json").write_text('{"name": "1914-block", "date": "1914", "rules": []}')
    assert dh.replay(tmp_path / record).totals == (7, 0)
    (tmp_path / "1914-block.yaml").write_text(RULE_FILE + FULL_COUNT)
    assert dh.replay(tmp_path / record).totals == (24, 0)


def test_a_users_rule_file_is_a_base_for_their_others_but_not_for_the_archives(tmp_path):
    (tmp_path / "1914-block.yaml").write_text(RULE_FILE + FULL_COUNT)
    (tmp_path / "ours.yaml").write_text(RULE_FILE)
    (tmp_path / "drawing.yaml").write_text(RULE_FILE.replace("1914-block", "1914-draw"))
    assert dh.ruleset(tmp_path / "ours.yaml")["block-score"].value.word == "others-pips"
    assert dh.ruleset(tmp_path / "drawing.yaml")["block-score"].value.word == "difference"


def test_a_match_saved_when_shared_wins_scored_less_opens_whole(tmp_path):
    record = yaml.safe_load((TYPED / "shared-block.yaml").read_text())
    won = yaml.safe_load((TYPED / "note-past-the-end.yaml").read_text())["hands"][0]
    del won["notes"]
    record["hands"] += [won, won]
    record["rules"] |= {"leader": "lot", "opening": "any-piece", "next-leader": "same-way", "match": "60 points"}
    (tmp_path / "r.yaml").write_text(yaml.safe_dump(record))
    with pytest.warns(dh.DominoWarning, match="hand 3: shared wins have already brought the match to its end"):
        assert dh.replay(tmp_path / "r.yaml").totals == (28 + 41 + 41, 28)
