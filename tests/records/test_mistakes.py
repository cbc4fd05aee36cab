"""A wrong record is refused with its file, line and cause."""

import pytest

from domino_history.errors import (
    AmbiguousMove,
    DealError,
    DominoError,
    FileError,
    IllegalMove,
    MalformedMove,
    UnknownStock,
)
from domino_history.records.loading import open_record

RECORD = """\
format: 1
ruleset: 1780-twenty-eight
hands:
  - deal:
      - 6-5 6-3 6-2 3-3 3-0 2-2 2-0
      - 6-6 5-5 5-4 5-0 3-1 2-1 0-0
    moves: 6-6 6-5 5-4 6-2 2-1 pass 1-3 3-6
"""
DEAL = RECORD[RECORD.index("  - deal") : RECORD.index("    moves")]


@pytest.fixture
def opened(tmp_path):
    def open_changed(*changes, **options):
        text = RECORD
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        (tmp_path / "r.yaml").write_text(text, encoding="utf-8")
        return open_record(tmp_path / "r.yaml", **options)[1]

    return open_changed


@pytest.mark.parametrize(
    ("old", "new", "kind", "message"),
    [
        ("5-4 6-2 2-1", "5-4 6-2 2-x", MalformedMove, r":7: hand 1: '2-x' is not a move"),
        ("5-4 6-2 2-1", "5-4 6-2 2-1-0", MalformedMove, r":7: hand 1: '2-1-0' is not a move"),
        ("3-3 3-0", "3-3 pass", MalformedMove, r":5: hand 1: 'pass' is not a piece"),
        ("3-3 3-0", "3-3 16-0", MalformedMove, r":5: .*limit of 15"),
        ("moves: 6-6", "moves: 5-5", IllegalMove, r":7: hand 1, move 1: .*must start with 6-6. Rule 'opening'"),
        ("moves: 6-6", "moves: 6-5", IllegalMove, r"seat 2 leads, but 6-5 is in seat 1's hand. Rule 'leader'"),
        ("6-6 6-5", "6-6 3-3", IllegalMove, r"move 2: seat 1 cannot play 3-3: .*Rule 'matching'"),
        ("6-6 6-5", "6-6 pass", IllegalMove, r"hold a piece that fits. Rule 'stuck'.*Lalanne"),
        ("6-6 6-5", "6-6 6-6", IllegalMove, r"6-6 is already on the table"),
        ("6-6 6-5", "6-6 6-4", IllegalMove, r"6-4 is in the stock"),
        ("6-6 6-5", "6-6 6-5@5-5", IllegalMove, r"5-5 has no open end"),
        ("pass", "draw", IllegalMove, r"move 6: .*no drawing"),
        ("3-6", "3-6 5-5", IllegalMove, r"move 9: .*the hand is over"),
        ("3-6", "3-6 pass pass pass", IllegalMove, r"move 11: .*the hand is over"),
        ("3-3 3-0", "3-3 5-5", DealError, r":6: hand 1: 5-5 cannot be dealt twice"),
        ("3-3 3-0", "3-3 7-0", DealError, r":5: hand 1: the set has no 7-0. Rule 'set'"),
        ("3-3 3-0", "3-3", DealError, r":5: hand 1: seat 1 has 6 pieces, not 7. Rule 'deal'"),
        ("    moves", "    stock: 6-0 " + "? " * 14 + "\n    moves", DealError, r":7: hand 1: the stock has 15 pieces"),
        ("    moves", "    leader: 1\n    moves", DealError, r"seat 2 leads, not seat 1. Rule 'leader'"),
        ("    moves", "    leader: 3\n    moves", DealError, r"a seat from 1 to 2, not 3"),
        ("    moves", "    leader: one\n    moves", FileError, r":7: expected a whole number, found 'one'"),
        (" 1-3 3-6\n", "\n" + DEAL, DealError, r":8: hand 2: hand 1 is unfinished"),
        ("    moves", "    movse", FileError, r":7: unknown key 'movse'; did you mean 'moves'\?"),
        ("hands:", "ruleset: x\nhands:", FileError, r":3: the key 'ruleset' is repeated"),
        ("eight", "eigth", FileError, r":2: unknown ruleset .*did you mean '1780-twenty-eight'"),
        ("1780-twenty-eight", "../rules.yaml", FileError, r":2: .* is a path"),
        ("hands:", "readings: free-led\nhands:", FileError, r":3: .*did you mean 'free-lead'"),
        ("1780-twenty-eight", "1762-cards", FileError, r":4: the deal is for 2.*Rule 'players'"),
        ("1780-twenty-eight", "modern-draw", UnknownStock, r":7: hand 1, move 6: seat 1 draws"),
        ("ruleset: ", "ruleset:\xa0", FileError, r":2: a non-breaking space follows the colon"),
        ("format: 1", "format:\xa01", FileError, r":1: a non-breaking space follows the colon"),
        ("      - 6-6", "      -\xa06-6", FileError, r":6: a non-breaking space follows the colon or dash"),
        ("format: 1", "```yaml\nformat: 1", FileError, r":1: a line of backticks"),
        ("format: 1", "format: 2", FileError, r":1: format '2' is newer"),
        ("    moves", "\tmoves", FileError, r":7: a tab is used as indent"),
        ("    moves", "\xa0\xa0\xa0\xa0moves", FileError, r":7: a non-breaking space is used as indent"),
        ("    moves", "  \xa0 moves", FileError, r":7: a non-breaking space is used as indent"),
        ("      - 6-6", "\xa0\xa0\xa0\xa0\xa0\xa0- 6-6", FileError, r":6: a non-breaking space is used as indent"),
        ("      - 6-6", "      \xa0- 6-6", FileError, r":6: a non-breaking space is used as indent"),
        ("moves: 6-6 6-5", "moves: [6|6] [6|5]", FileError, r":7: pieces in square brackets must be quoted"),
        ("- 6-5 6-3", "- [6|5] [6|3]", FileError, r":5: pieces in square brackets must be quoted"),
    ],
)
def test_a_mistake_is_named_and_placed(opened, old, new, kind, message):
    with pytest.raises(DominoError, match=message) as raised:
        opened(old, new)
    assert type(raised.value) is kind
    assert all(fault.file.endswith("r.yaml") and fault.line for fault in raised.value.faults)


def test_all_faults_come_at_once(opened):
    with pytest.raises(FileError) as raised:
        opened("hands:", "titel: x\nhands:", "3-3 3-0", "3-3 7-0", "1-3 3-6", "1-3 x")
    assert [fault.line for fault in raised.value.faults] == [3, 6, 8]


def test_no_hand_follows_the_end_of_the_match(opened):
    with pytest.raises(DealError, match=r"hand 2: the match ended with hand 1. Rule 'match'"):
        opened("3-6\n", "3-6\n" + DEAL, what_if={"match": "1 hand"})


def test_the_passes_that_end_a_block_may_be_written(opened):
    assert opened("3-6", "3-6 go go").hands[0].outcome.ending == "blocked"


def test_a_draw_from_a_stock_that_was_left_out_stops_the_hand(opened):
    hand = opened(" pass 1-3 3-6", "", ruleset="modern-draw").hands[0]
    assert (hand.outcome.ending, len(hand.moves)) == ("unfinished", 5)


def test_a_piece_written_backwards_is_turned_where_it_fits_one_way(opened):
    assert opened("6-5 5-4 6-2", "5-6 4-5 2-6").hands[0].moves == opened().hands[0].moves


def test_an_end_must_be_named_where_it_changes_the_score(opened):
    moves = "6-6 6-5 5-4 6-2 2-1 pass 1-3 3-6"
    deal = "3-3 3-0 2-2 2-0", "5-2 5-3 2-2 2-0"
    fives = {"what_if": {"play-scoring": "fives", "leader": "lot", "opening": "any-piece"}}
    start = "5-2 5-5 2-6 6-6 6-5 "
    with pytest.raises(AmbiguousMove, match="write 5-0@5-5 or 5-0@6-5"):
        opened(*deal, moves, start + "5-0", **fives)
    on_the_double = opened(*deal, moves, start + "5-0@5-5", **fives).hands[0]
    beside_it = opened(*deal, moves, start + "5-0@5-6", **fives).hands[0]
    assert (on_the_double.events[-1].amount, beside_it.events[-1].amount) == (5, 10)


@pytest.mark.parametrize("still_open", ["6-5", "5-2"])
def test_after_a_play_at_either_of_two_like_ends_either_may_be_named(opened, still_open):
    moves = "6-6 6-5 5-4 6-2 2-1 pass 1-3 3-6", f"6-6 6-5 6-2 2-5 5-4 5-3@{still_open}"
    deal = "6-5 6-3 6-2 3-3 3-0 2-2 2-0", "6-5 2-5 5-3 3-3 3-0 2-2 2-0", "5-5", "6-2"
    assert sorted(end.number for end in opened(*moves, *deal).hands[0].ends) == [3, 4]
