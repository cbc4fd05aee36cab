"""Records of what was seen. The hand is Foster's, in which seat 1 holds 17 pips at the block and seat 2 holds 24."""

import pytest

from domino_history.engine import UNSEEN, Match, Piece
from domino_history.errors import AmbiguousMove, DominoError, IllegalMove, UnknownStock
from domino_history.play.session import Session
from domino_history.records.loading import load_record
from domino_history.records.replay import result
from domino_history.render.scores import hand_sheet, match_sheet

MINE, MOVES = "5-4 5-3 5-2 5-0 4-4 4-0 2-0", "5-0 0-6 5-2 6-6 2-0 6-4 4-4 pass 4-0"


def record(*lines, ruleset="1914-block", top=""):
    return f"format: 1\nruleset: {ruleset}\n{top}\nhands:\n  - " + "\n    ".join(lines) + "\n"


def foster(*lines, moves=MOVES, **options):
    return load_record(record(f"deal: [{MINE}, unknown]", "leader: 1", f"moves: {moves}", *lines, **options))


def refusal(text):
    with pytest.raises(DominoError) as caught:
        load_record(text, "seen.yaml")
    return caught.value


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    "deal",
    [
        [f"deal: [{MINE}, ?]"],
        [f"deal: [{MINE}, Unknown]"],
        ["deal:", f"  - {MINE}", "  - ?"],
        ["deal:", f"  - {MINE}", "  - ? ? ? ? ? ? ?"],
        ["deal:", f"  - {MINE}", "  - 6-6 ???, ?-? ? ?"],
        ["deal:", f"  - {MINE}", "  - [?, ?, 6-4, ?, ?, ?, ?]"],
        ["deal:", f"  Ann: {MINE}", "  Bo: ?"],
    ],
)
def test_unseen_pieces_as_people_write_them(deal):
    match = load_record(record(*deal, f"moves: {MOVES}", "left: [5-4 5-3, 6-3 6-1 5-1 1-1]", "stock: ? ?"))
    assert match.hands[0].outcome[:3] == ("blocked", (1,), (7, 0))


def test_a_mark_beside_a_whole_deal_is_not_a_piece():
    match = load_record(record(f"deal: ['{MINE} ?', '6-6 6-4 6-3 6-1 6-0 5-1 1-1?']", f"moves: {MOVES}"))
    assert (match.totals, match.is_partial) == ((7, 0), False)


def test_a_hand_that_may_be_blocked_has_no_known_score():
    match = load_record(record("deal: [?, ?]", "leader: 1", "moves: 6-6 pass"))
    assert match.hands[0].may_be_blocked
    assert result(match)["hands"] == [
        {"ending": "unfinished", "winners": None, "in_play": [0, 0], "scores": [None, None], "pool": 0}
    ]


@pytest.mark.parametrize("moves", ["6-6 pass pass", "6-6 6-1 1-2 pass pass"])
def test_passes_show_a_block(moves):
    match = load_record(record("deal: [?, ?]", "leader: 1", f"moves: {moves}"))
    assert match.hands[0].outcome[:3] == ("blocked", None, (None, None))
    assert match.hands[0].unsettled == (1, 2)
    assert result(load_record(match.record())) == result(match)


def test_a_block_can_be_certain_with_no_passes_after_it():
    """Seat 2 has passed on blanks, and both ends then show one."""
    assert foster().hands[0].outcome[:3] == ("blocked", None, (None, None))


def test_a_winner_can_be_certain_when_the_score_is_not():
    hand = foster("left: [unknown, 6-3 6-1 5-1 ?]").hands[0]
    assert (hand.outcome.winners, hand.outcome.scores) == ((1,), (None, 0))
    assert "The score depends on the piece that Seat 2 did not show" in " ".join(i.text for i in hand_sheet(hand).items)


def test_a_guess_is_not_saved():
    text = foster("left: [unknown, 6-3 ? ? ?]").record()
    assert "- unknown\n" in text
    assert "6-3 ? ? ?" in text
    assert not {"6-1", "5-1", "1-1", "stock:"} & set(text.split())


def test_a_sum_is_known_by_elimination():
    """All 168 pips are dealt, so those that are not on the table are the losers'."""
    deal = "deal: [6-6 6-5 6-4 6-3 6-2 6-1 6-0, ?, ?, ?]"
    moves = (
        "6-6 pass pass pass 6-0 0-0 0-1 1-1 1-6 pass pass pass 6-2 2-2 2-3 3-3 3-6 pass pass pass 6-4 4-4 4-5 5-5 5-6"
    )
    hand = load_record(
        record(
            deal,
            "leader: 1",
            f"moves: {moves}",
            top="rules: {players: 4, deal: 7, sides: alone, out-score: others-pips}",
        )
    ).hands[0]
    laid = sum(each.piece.pips for each in hand.line)
    assert hand.outcome.scores == (168 - laid, 0, 0, 0)
    assert hand.pips_counted == (0, None, None, None)


def test_two_moves_that_contradict_each_other_are_named():
    error = refusal(record("deal: [?, ?]", "leader: 1", "moves: 6-6 pass 6-1 1-2 2-3 6-5", top="players: [Ann, Bo]"))
    assert isinstance(error, IllegalMove)
    assert str(error).startswith(
        "seen.yaml:7: hand 1, move 6: Bo lays 6-5, which contradicts move 2, where Bo passes on 6. Rule 'stuck'"
    )


def test_a_piece_that_was_drawn_since_is_no_contradiction_but_a_second_is():
    text = record("deal: [?, ?]", "leader: 1", "moves: 6-6 draw 6-1 1-2 6-5", ruleset="modern-draw")
    assert "move 5: seat 2 lays 6-5, which contradicts move 2, where seat 2 draws on 6 (given move 3)" in str(
        refusal(text)
    )
    assert len(load_record(text.replace("1-2 6-5", "1-2 2-5")).hands[0].line) == 4


def test_a_contradiction_by_counting_is_found():
    """Every piece is dealt. Once three seats have passed on six, seat 1 has all seven sixes, and so no 1-2."""
    text = record(
        "deal: [?, ?, ?, ?]",
        "leader: 1",
        "moves: 6-6 pass pass pass 6-1 1-1 1-3 3-2 2-1",
        top="rules: {players: 4, deal: 7}",
    )
    assert (
        "move 9: seat 1 lays 2-1, which contradicts move 4, where seat 4 passes on 6 (given moves 1, 2 and 3)"
        in str(refusal(text))
    )


def test_an_earlier_move_goes_by_its_written_number():
    """Seat 1's forced pass, which is the fifth move, is left out."""
    text = record(f"deal: [{MINE}, ?]", "leader: 1", "moves: 5-0 0-6 5-2 2-6 6-3 3-5 pass 5-4 6-1")
    assert "move 9: seat 2 lays 6-1, which contradicts move 7, where seat 2 passes" in str(refusal(text))


def test_the_opening_piece_says_who_cannot_hold_a_higher_double():
    text = record("deal: [?, ?]", "leader: 1", "moves: 4-4 4-6 6-6", top="rules: {opening: highest-double}")
    assert "move 3: seat 1 lays 6-6, which contradicts move 1, where seat 1 lays 4-4" in str(refusal(text))


@pytest.mark.parametrize(
    ("left", "cause"),
    [
        ("[?, 6-3 6-1 5-1]", "seat 2 has 4 pieces left, not 6-3, 6-1 and 5-1"),
        ("[?, 6-3 6-1 5-1 4-1]", "seat 2 has 4-1 left, which contradicts move 8, where seat 2 passes on 0 and 4"),
        ("[?, 6-3 6-1 5-1 6-6]", "6-6 is already on the table, since move 4"),
        ("[5-4 3-3, ?]", "seat 1 has 3-3 left, which contradicts what is known of the deal"),
        ("[5-4 5-3]", "'left' has 1 entry, but there are 2 seats"),
    ],
)
def test_what_was_left_must_fit(left, cause):
    text = record(f"deal: [{MINE}, ?]", "leader: 1", f"moves: {MOVES}", f"left: {left}")
    assert str(refusal(text)).startswith(f"seen.yaml:8: hand 1: {cause}")


def test_what_was_left_is_checked_in_a_whole_record_too():
    whole = f"deal: [{MINE}, 6-6 6-4 6-3 6-1 6-0 5-1 1-1]", f"moves: {MOVES}"
    assert load_record(record(*whole, "left: [5-3 ?, unknown]")).totals == (7, 0)
    assert "seat 1 has 5-4 and 5-3 left, not 5-4 and 3-3" in str(refusal(record(*whole, "left: [5-4 3-3, ?]")))


def test_a_hand_that_cannot_have_ended_cannot_be_closed():
    text = record(f"deal: [{MINE}, ?]", "leader: 1", "moves: 5-0 0-6", "left: [?, ?]")
    assert "the hand cannot have ended: seat 1 is to move" in str(refusal(text))


def test_the_leader_is_found_or_asked_for():
    assert load_record(record(f"deal: [?, {MINE}]", "moves: 6-5")).hands[0].leader == 1
    assert isinstance(refusal(record("deal: [?, ?]", "moves: 6-5")), AmbiguousMove)


def test_a_seen_seat_may_leave_out_its_forced_pass_unless_that_has_two_meanings():
    def three(moves):
        return record(
            "deal: [6-6 0-0 1-0 1-1 2-0 2-1 2-2, ?, ?]", "leader: 1", f"moves: {moves}", top="rules: {players: 3}"
        )

    assert load_record(three("6-6 6-5 6-4 5-3")).hands[0].line[-1].seat == 2
    assert isinstance(refusal(three("6-6 6-5 6-4 5-3 3-3 pass 3-4")), AmbiguousMove)


def test_a_draw_from_an_unseen_stock_must_be_written():
    text = record("deal: [?, 0-0 1-0 1-1 2-0 2-1 2-2 3-0]", "leader: 1", "moves: 6-6 6-5", ruleset="modern-draw")
    assert isinstance(refusal(text), UnknownStock)


@pytest.mark.parametrize("draw", ["draw(6-5)", "draw (6-5)", "Draw(5:6)"])
def test_a_drawn_piece_is_checked_against_the_stock(draw):
    lines = "deal: [?, ?]", "leader: 1", f"moves: 6-6 {draw} 6-5"
    assert load_record(record(*lines, "stock: 6-5", ruleset="modern-draw")).hands[0].stock[:2] == (Piece(6, 5), UNSEEN)
    assert "move 2: seat 2 draws 6-5, which contradicts" in str(
        refusal(record(*lines, "stock: 1-0", ruleset="modern-draw"))
    )


def test_pieces_taken_in_search_of_the_lead_are_found_from_the_count():
    """Seat 2 was not dealt the 3-3, so it took it second; and seat 1, which took the first, has three pieces."""
    rules = "rules: {set: 0-0 to 3-3, deal: 2, leader: named-piece, opening: named-piece, not-dealt: draw}"
    hand = load_record(record("deal: [?, 1-0 2-0]", "moves: 3-3 3-1 1-0 3-2 2-0", "leader: 2", top=rules)).hands[0]
    assert (hand.outcome.ending, hand.stock[:3]) == ("out", (UNSEEN, Piece(3, 3), UNSEEN))


def test_an_unseen_discard_hides_which_piece_went_but_not_the_count():
    hand = Match("modern-jie-long").deal(["unknown", "1-1 2-1 2-2 3-1 3-2 3-3 4-1 4-2"] + ["unknown"] * 2, leader=1)
    hand.play("6-6")
    hand.play("discard")
    assert (hand.holding(2), hand.discards(2)) == ((UNSEEN,) * 7, (UNSEEN,))


def test_a_score_pad_needs_only_what_was_left():
    text = record("left: [5-4 5-3, 6-3 6-1 5-1 1-1]", top="players: Ann, Bo")
    match = load_record(text + "  - left: {bo: none, ann: 6-6}")
    assert [hand.outcome[:3] for hand in match.hands] == [("blocked", (1,), (7, 0)), ("out", (2,), (0, 12))]
    assert result(load_record(match.record())) == result(match)


def test_a_score_pad_cannot_know_points_scored_in_play():
    match = load_record(
        record("left: [none, 6-6]", "scores: [25, 5]", ruleset="modern-all-fives", top="players: [A, B]")
    )
    assert (match.totals, match.written_totals, match.hands[0].outcome.winners) == ((None, None), (25, 5), (1,))


def test_a_written_score_that_differs_is_shown_beside_ours():
    match = foster("left: [?, 6-3 6-1 5-1 1-1]", "scores: [24, 0]", top="players: [Ann, Bo]")
    sheet = hand_sheet(match.hands[0])
    assert sheet.sides == ("Ann", "Bo")
    assert [item[:2] for item in sheet.totals] == [
        ("This hand", (7, 0)),
        ("As written at the table, which differs", (24, 0)),
    ]
    assert [item.amounts for item in match_sheet(match).totals] == [(7, 0), (24, 0)]


@pytest.mark.parametrize(
    ("top", "line", "cause"),
    [
        ("players: [Ann, ann]", "moves: ''", "3: two players are called 'ann'"),
        ("players: [Ann, '']", "moves: ''", "3: a player's name is one line"),
        ("players: [Ann, Bo]", "leader: Anne", "5: unknown player 'Anne'; did you mean 'ann'?"),
        ("players: [Ann, Bo]", "deal: {Bob: unknown}", "5: unknown player 'bob'"),
        ("players: [Ann, Bo]", "deal: [?, ?, ?]", "5: 'deal' has 3 entries, but there are 2 seats"),
        ("players: [Ann, Bo]", "scores: [ten, 0]", "5: hand 1: 'ten' is not a score"),
        ("players: [Ann, Bo]", "left: [?, 6-6]", "5: hand 1: with no moves, 'left' must show who went out"),
    ],
)
def test_a_slip_in_the_new_keys_is_placed(top, line, cause):
    error = refusal(record(line, top=top))
    assert f"seen.yaml:{cause}" in str(error)


def test_a_partial_hand_is_never_played_on():
    with pytest.raises(DominoError, match="does not give every piece"):
        Session(foster(moves="5-0"))
