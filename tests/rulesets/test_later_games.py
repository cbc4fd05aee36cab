"""What is special to each game between 1801 and 1914, in positions small enough to work out on paper."""

import pytest

from domino_history.engine import DRAW, PASS
from domino_history.errors import IllegalMove
from domino_history.records.resolving import read_move

# Seat 1 lays both its pieces. Seats 2 and 4 are left with 5 and 8 pips, and seat 3 with 19.
OUT_OF_FOUR = ("6-6 6-1 / 3-2 6-0 / 5-5 5-4 / 2-2 3-1", "6-6 6-0 pass pass 6-1")


def refused_by(hand, text):
    with pytest.raises(IllegalMove) as refusal:
        hand.play(read_move(hand, text))
    return refusal.value.rule


@pytest.mark.parametrize(
    ("name", "readings", "scores"),
    [
        ("1801-strutt", [], (1, 0)),
        ("1869-tidley-wink", [], (1, 0)),
        ("1869-all-fives", [], (1, 0)),
        ("1911-draw", ["no-drawing"], (12, 0)),
        ("1911-draw", ["no-drawing", "excess"], (6, 0)),
        ("1914-block", [], (6, 0)),
        ("1780-twenty-eight", [], (6, 0)),
        ("1780-twenty-eight", ["full-count"], (9, 0)),
    ],
)
def test_one_block_of_three_pips_against_nine(play, name, readings, scores):
    outcome = play(name, "6-6 2-1 / 4-3 1-1", "6-6", readings=readings).outcome
    assert (outcome.ending, outcome.scores) == ("blocked", scores)


@pytest.mark.parametrize(
    ("name", "readings", "scores"),
    [
        ("1801-strutt", [], (1, 0, 0, 0)),
        ("1820-sulking", [], (32, 0, 0, 0)),
        ("1780-piquet-voleur", [], (13, 0, 13, 0)),
        ("1869-all-fives", [], (0, 1, 0, 1)),
        ("1914-block", [], (0, 6, 0, 6)),
        ("1914-pool", [], (3, -1, -1, -1)),
    ],
)
def test_one_way_of_going_out_among_four(play, name, readings, scores):
    assert play(name, *OUT_OF_FOUR, readings=readings).outcome.scores == scores


def test_equal_pairs_have_no_winner_though_a_player_went_out(play):
    outcome = play("1914-block", "6-6 6-1 / 3-2 6-0 / 5-3 4-1 / 2-2 3-1", OUT_OF_FOUR[1]).outcome
    assert (outcome.ending, outcome.winners, outcome.scores) == ("out", (), (0, 0, 0, 0))


def test_sulking_breaks_a_tie_by_pieces_and_deducts_nothing(play):
    deal = "6-6 3-1 / 3-0 1-0 / 5-4 2-2"
    assert play("1820-sulking", deal, "6-6").outcome.scores == (17, 0, 0)
    assert play("1780-twenty-eight", deal, "6-6").outcome.winners == ()


@pytest.mark.parametrize(
    ("name", "readings", "left"),
    [
        ("1820-fishing", [], 0),
        ("1911-draw", [], 2),
        ("1911-muggins", [], 2),
        ("1911-threes-and-fives", [], 2),
        ("1914-draw", [], 2),
        ("1914-bergen", ["drawing"], 2),
        ("1914-bergen", [], 14),
        ("1914-muggins", [], 2),
        ("modern-draw", ["empty-boneyard"], 0),
    ],
)
def test_how_far_a_vain_search_empties_the_stock(play, name, readings, left):
    hand = play(name, "6-6 6-5 6-4 6-3 6-2 6-1 6-0 / 5-5 4-4 3-3 2-2 1-1 0-0 1-0", "6-6", readings=readings)
    while hand.legal_moves == (DRAW,):
        hand.play(DRAW)
    assert (hand.stock_size, hand.legal_moves) == (left, (PASS,))


def test_only_fosters_draw_game_allows_drawing_at_will(play):
    position = ("6-6 1-0 / 6-5 2-0", "6-6")
    assert refused_by(play("1911-draw", *position), "draw") == "free-draw"
    hand = play("1914-draw", *position)
    for _ in range(22):
        hand.play(DRAW)
    assert refused_by(hand, "draw") == "reserve"


def test_tidley_wink_lets_a_double_be_followed_or_not(play):
    deal = "6-6 6-1 6-2 / 6-5 3-0 4-0"
    assert play("1869-tidley-wink", deal, "6-6").turn == 1
    assert play("1869-tidley-wink", deal, "6-6 6-1").turn == 2
    assert play("1869-tidley-wink", deal, "6-6 pass").turn == 2


def test_the_extra_piece_goes_on_the_double_itself(play):
    hand = play("1869-tidley-wink", "6-6 6-1 2-0 / 1-1 6-5 3-1", "6-6 6-1 1-1")
    assert refused_by(hand, "6-5") == "extra-turn"


def test_britannica_may_let_a_double_be_followed(play):
    position = ("6-6 6-1 / 6-5 2-0", "6-6")
    assert play("1911-draw", *position).turn == 2
    assert play("1911-draw", *position, readings=["double-plays-again"]).turn == 1


def test_all_fives_may_be_led_by_the_highest_double(play):
    deal = "4-1 2-0 / 3-3 4-3"
    assert play("1869-all-fives", deal, "4-1").outcome.scores == (1, 0)
    assert play("1869-all-fives", deal, readings=["highest-double"]).leader == 2


@pytest.mark.parametrize(
    ("name", "scored"), [("1869-all-fives", [4, 5, 6]), ("1911-muggins", [12, 15, 18]), ("1914-muggins", [12, 15, 18])]
)
def test_all_threes(play, points, name, scored):
    assert points(play(name, "6-6 3-3 1-0 / 6-3 6-2 2-0", "6-6 6-3 3-3", readings=["threes"])) == scored


def test_muggins_with_threes_rounds_to_threes(play):
    hand = play("1914-muggins", "1-1 5-2 / 2-1 6-5", "1-1 1-2 2-5", readings=["threes"])
    assert hand.outcome.scores == (12, 0)  # from eleven pips; the ends made two, four and seven


def test_muggins_adds_several_hands_before_rounding(play):
    hand = play("1914-muggins", "6-6 6-3 / 6-1 2-0 / 2-1 1-1", "6-6 6-1 1-2 6-3")
    assert hand.outcome.scores == (5 + 5, 0, 0)  # five from the ends; two pips and two pips would each be nothing


def test_threes_and_fives_gives_one_unrounded_point_for_going_out(play):
    assert play("1911-threes-and-fives", "1-0 2-2 / 2-1 6-5", "0-1 1-2 2-2").outcome.scores == (1, 0)


def test_matadore_adds_to_seven_and_a_double_counts_once(play):
    hand = play("1914-matadore", "3-3 2-0 / 4-0 3-1", "3-3")
    assert refused_by(hand, "3-1") == "matching"  # like to like, and 1 against six pips, are both wrong
    assert [str(move) for move in hand.legal_moves] == ["4-0"]


@pytest.mark.parametrize("matadore", ["0-0", "6-1", "1-6", "5-2", "2-5", "4-3", "3-4"])
def test_a_matadore_opens_a_blank_either_way_round(play, matadore):
    hand = play("1914-matadore", f"3-3 {matadore} 1-1 / 4-0 2-0 5-0", f"3-3 4-0 {matadore}@4-0")
    assert sorted(end.number for end in hand.ends) == sorted([3, int(matadore[2])])


def test_matadore_draws_unless_read_as_a_block_game(play):
    position = ("3-3 4-0 / 2-0 5-0", "3-3")
    assert play("1914-matadore", *position).legal_moves == (DRAW,)
    assert play("1914-matadore", *position, readings=["no-drawing"]).legal_moves == (PASS,)


FORTRESS = "6-6 6-3 / 6-0 2-1 / 6-1 5-5 / 6-2 1-0"


def test_sebastopol_builds_the_cross_before_any_arm(play):
    assert refused_by(play("1914-sebastopol", FORTRESS, "6-6 6-0 6-1"), "1-0") == "ends"
    hand = play("1914-sebastopol", FORTRESS, "6-6 6-0 6-1 6-2 6-3")
    assert sorted(end.number for end in hand.ends) == [0, 1, 2, 3]


@pytest.mark.parametrize(("readings", "scores"), [([], (14, 0, 0, 0)), (["partners"], (0, 6, 0, 6))])
def test_sebastopol_is_settled_alone_or_in_pairs(play, readings, scores):
    assert play("1914-sebastopol", FORTRESS, "6-6 6-0 6-1 6-2 6-3", readings=readings).outcome.scores == scores


def test_a_block_at_sebastopol_deducts_the_winners_pips_once(play):
    assert play("1914-sebastopol", "6-6 1-0 / 2-0 3-0 / 4-0 2-1 / 5-0 1-1", "6-6").outcome.scores == (18, 0, 0, 0)


def test_bergen_headers(play, points):
    hand = play("1914-bergen", "4-4 4-1 1-1 6-5 / 4-2 2-1 1-0 3-0", "4-4 4-2 4-1 2-1 1-1")
    assert points(hand) == [2, 0, 0, 2, 3]
    assert points(play("1914-bergen", "4-4 2-1 6-5 / 4-2 4-1 3-0", "4-4 4-2 2-1 1-4"))[-1] == 3
    assert points(play("1914-bergen", "6-5 2-1 / 6-0 4-1", "6-5")) == [0]


@pytest.mark.parametrize(
    ("deal", "winner"),
    [
        ("6-6 0-0 / 5-4 3-2", 2),  # the lighter hand has a double
        ("6-6 5-4 / 1-1 1-0", 1),
        ("6-6 3-3 / 1-1 1-0", 2),  # both have, so pips decide
        ("6-6 1-0 / 5-4 3-2", 1),  # neither has
    ],
)
def test_a_double_loses_a_block_at_bergen(play, deal, winner):
    outcome = play("1914-bergen", deal, "6-6").outcome
    assert (outcome.winners, outcome.scores) == ((winner,), (3, 0) if winner == 1 else (2, 1))


def test_a_divided_pool_leaves_the_odd_counter(play):
    outcome = play("1914-pool", "6-6 3-0 / 2-0 1-0 / 5-4 3-2", "6-6").outcome
    assert (outcome.winners, outcome.scores, outcome.pool) == ((1, 2), (0, 0, -1), 1)


def test_the_spinner_counts_until_both_its_sides_are_covered(play, points):
    deal = "5-5 5-1 5-3 1-0 / 5-0 5-4 2-0 3-0"
    hand = play("1914-muggins", deal, "5-5 5-0@5-5/tip 5-1@5-5 5-4@5-5", readings=["spinner"])
    assert points(hand) == [10, 10, 0, 5]


def test_without_the_spinner_the_tips_are_closed(play):
    assert refused_by(play("1914-muggins", "5-5 5-1 1-0 / 5-0 5-4 2-0", "5-5"), "5-0@5-5/tip") == "ends"
