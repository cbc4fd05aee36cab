"""Records as people type and save them give the same match as a clean one."""

import contextlib
import json
import os
import re
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from domino_history import Match
from domino_history.engine.notation import read_moves, read_pieces
from domino_history.errors import DominoError, FileError, MalformedMove
from domino_history.files import collecting_faults
from domino_history.records.identify import identify
from domino_history.records.loading import load_record, open_record
from domino_history.records.record import read_record

CLEAN = (Path(__file__).parent / "cases" / "draw-reserve.yaml").read_text()


def played(content):
    return load_record(content).record()


def parse_record(content):
    with collecting_faults():
        return read_record(content, "record")


def rewritten(piece=r"\1-\2", between=" "):
    record = yaml.safe_load(CLEAN)
    hand = record["hands"][0]

    def rewrite(text):
        words = [re.sub(r"(\d)-(\d)", piece, word) for word in text.split()]
        return words if between is list else between.join(words)

    hand.update(deal=list(map(rewrite, hand["deal"])), stock=rewrite(hand["stock"]), moves=rewrite(hand["moves"]))
    return yaml.safe_dump(record, allow_unicode=True)


def in_words(found):
    near, far = (["Blank", "one", "two", "three", "four", "five", "six"][int(half)] for half in found.groups())
    return f"double {near}" if near == far else f"{near}-{far}"


def glyph(first):
    return lambda found: chr(first + 7 * int(found[1]) + int(found[2]))


PIECES = [r"\1|\2", r"\1:\2", r"\1/\2", r"[\1|\2]", r"[ \1 | \2 ]", r"\1\2", r"\1–\2", r"\1 — \2", r"\1‑\2", r"\1−\2"]
PIECES += [r"[\1, \2]", r"(\1, \2)", r"(\1,\2)", r"\1,\2", r"\1x\2", r"\1 × \2", r"\1-\2.", r"\1\2!?", in_words]


@pytest.mark.parametrize("piece", [*PIECES, "\\1\xa0-\xa0\\2", glyph(0x1F031), glyph(0x1F063)])
@pytest.mark.parametrize("between", [" ", ",", ", ", "\n", "\xa0", "\u202f", list])
def test_pieces_and_separators(piece, between):
    assert played(rewritten(piece, between)) == played(CLEAN)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.upper(),
        CLEAN.replace("pass", "Go"),
        CLEAN.replace("pass", "knock"),
        re.sub(r"moves: (.*)", lambda m: f"moves: [{m[1].replace(' ', '?, ')}]", CLEAN),
        re.sub(r"'(\[.*?\])'", r"\1", rewritten(r"[\1, \2]", list)),
        CLEAN.replace("\n", "  # a comment\n\n"),
        CLEAN.replace("modern-draw", "Modern–Draw"),
        "---\n" + CLEAN + "...\n",
        CLEAN.replace("\n", "\t\n").replace(": ", ":\t"),
        re.sub(r"(?<=[0-9]) ", "\t", CLEAN).encode("utf-16"),
        json.dumps(yaml.safe_load(rewritten(glyph(0x1F031), " "))),
        json.dumps(yaml.safe_load(CLEAN)),
        json.dumps(yaml.safe_load(CLEAN), indent="\t"),
        re.sub(r"moves: (.*)", lambda m: f"moves: [{', '.join(m[1].replace('-', ':').split())}]", CLEAN),
        re.sub(
            r"moves: (.*)", lambda m: "moves:" + "".join(f"\n    - {w.replace('-', '')}" for w in m[1].split()), CLEAN
        ),
    ],
    ids=lambda _: "",
)
def test_ways_of_saving(content, either_parser):
    assert played(content) == played(CLEAN)


@pytest.mark.parametrize("label", ["{}. ", "{}.", "{}) ", "#{} "])
@pytest.mark.parametrize("piece", [r"\1-\2", r"\1\2", in_words])
@pytest.mark.parametrize("close", ["", ".", "!", " ?"])
def test_numbered_moves(label, piece, close):
    moves = yaml.safe_load(CLEAN)["hands"][0]["moves"].split()
    numbered = (label.format(n) + re.sub(r"(\d)-(\d)", piece, move) for n, move in enumerate(moves, 1))
    assert len(moves) > 11
    assert read_moves(" ".join(numbered) + close) == read_moves(" ".join(moves))


def test_two_digits_and_a_full_stop_are_a_piece_unless_the_moves_are_numbered():
    assert list(map(str, read_moves("66. 61. 11."))) == ["6-6", "6-1", "1-1"]
    assert list(map(str, read_moves("9. 66 10. 61. 11. 11."))) == ["6-6", "6-1", "1-1"]


@pytest.mark.parametrize("text", ["six", "double", "5-4-3", "1.", "5-0 2. 3. 0-6", "5.4", "(5, 4", "sixty-four", "?"])
def test_what_is_not_a_move(text):
    with pytest.raises(MalformedMove):
        read_moves(text)


def test_text_that_looks_like_other_types_stays_as_typed():
    record = parse_record(CLEAN + "title: no\nabout: 1762-03-01\nplace: 1.10\n")
    assert (record.title, record.about, record.place) == ("no", "1762-03-01", "1.10")


def test_another_encoding_is_named(either_parser):
    with pytest.raises(FileError, match=r"record:10: not UTF-8 or UTF-16"):
        parse_record((CLEAN + "title: Trévoux\n").encode("cp1252"))


def test_two_digits_are_refused_past_nine():
    assert read_pieces("11-1 12|12", highest=12) == [(11, 1), (12, 12)]
    with pytest.raises(MalformedMove, match="with a dash"):
        read_pieces("11", highest=12)


@given(st.text() | st.text("0123456789-|:/@[] ,tip🁓"))
def test_any_text_is_moves_or_a_clear_error(text):
    with contextlib.suppress(MalformedMove):
        moves = read_moves(text)
        assert read_moves(" ".join(map(str, moves))) == moves


SCRAPS = st.sampled_from([*"-:[]{}|&*!#'\"\n\t 019@", "", "\n  - ", ": ", "rules:", "notes:", "pass", "\xa0", "\0"])


@pytest.mark.filterwarnings("ignore::domino_history.DominoWarning")
@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(60, len(CLEAN)), st.integers(0, 12), SCRAPS), min_size=1, max_size=3))
def test_a_damaged_record_gives_a_result_or_a_placed_error(edits):
    text = CLEAN
    for at, cut, scrap in edits:
        text = text[:at] + scrap + text[at + cut :]
    try:
        identify(parse_record(text))
        played(text)
    except DominoError as error:
        assert all(fault.file and fault.line for fault in error.faults)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_game_whose_file_name_is_not_utf_8_can_be_saved_and_replayed(tmp_path):
    path = tmp_path / os.fsdecode("café.yaml".encode("cp1252"))
    path.write_text("format: 1\ntitle: Mine\ndate: today\nbase: {name: modern-draw}\n")
    match = Match(path, seed=1)
    hand = match.deal()
    match.save(tmp_path / "game.yaml")
    assert open_record(tmp_path / "game.yaml")[1].hands[0].holding(1) == hand.holding(1)
