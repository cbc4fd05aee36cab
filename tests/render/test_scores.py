import random
import re
from itertools import product

import pytest

from domino_history.engine import Hand, Match, Move, Piece
from domino_history.records.samples import samples
from domino_history.render.scores import hand_sheet, match_sheet, sheet_html, side_names
from domino_history.rules import library


def column_sums(sheet):
    return tuple(sum(item.amounts[side] or 0 for item in sheet.items) for side in range(len(sheet.sides)))


@pytest.mark.parametrize("game", library.games(), ids=lambda game: game.name)
def test_the_items_add_up_to_the_scores(game):
    for players in game.player_counts:
        match, chance = Match(game.ruleset(players), seed=players), random.Random(0)
        for _, hand in zip(range(6), match, strict=False):
            while not hand.over:
                hand.play(chance.choice(hand.legal_moves))
            assert column_sums(hand_sheet(hand)) == hand.outcome.scores[: hand.ruleset.sides]
        assert column_sums(match_sheet(match)) == match.totals[: match.ruleset.sides]


def test_a_block_in_1762_is_itemised_in_pieces_and_not_pips():
    sheet = hand_sheet(samples()["1762-basket"].match.hands[0])
    assert sheet.title == "Score in counters; 9 in the pool"
    assert sheet.items[2][:2] == ("Seat 1 puts 1 counter into the pool for 6-3.", (-1, None, None, None))
    assert not any("pips" in item.text for item in sheet.items)


def test_partners_share_a_column_and_names_stay_text():
    hand = samples()["1780-voleur-out"].match.hands[0]
    assert side_names(hand.ruleset) == ("Seats 1 and 3", "Seats 2 and 4")
    html = sheet_html(hand_sheet(hand, ["<i>", "B", "C", "D"]))
    assert "&lt;i&gt; and C" in html
    assert "<i>" not in html


def played(name, deal, moves, **what_if):
    ruleset = library.game(name).ruleset(len(deal), what_if=what_if | {"deal": f"{len(deal[0].split())} each"})
    held = [[Piece.of(*map(int, piece.split("-"))) for piece in pieces.split()] for pieces in deal]
    hand = Hand(ruleset, held, leader=1)
    for move in moves:
        hand.play(Move.lay(*move))
    return [item.text for item in hand_sheet(hand).items]


def test_a_score_in_play_shows_its_ends():
    told = played("1914-muggins", ["4-2 6-6", "4-4 6-5"], [(4, 2), (4, 4)], leader="lot", opening="any-piece")
    assert told == ["Seat 2 scores 10 points with 4-4, at move 2: 4-4 (8) + 2 = 10."]


@pytest.mark.parametrize(
    ("rules", "working"),
    [
        ({"block-score": "difference"}, "15 points: 21 − 6 = 15."),
        ({"block-score": "all-pips"}, "27 points: 21 + 6 = 27."),
        ({"block-score": "all-pips", "rounding": "nearest 5"}, "25 points: 21 + 6 = 27, rounded to 25."),
        ({"block-score": "one-point"}, "1 point."),
    ],
)
def test_a_block_shows_its_sum(rules, working):
    assert played("1914-block", ["0-0 4-2", "6-6 5-4"], [(0, 0)], **rules)[-1] == f"Seat 1 scores {working}"


def test_winners_who_share_a_block_each_show_their_sum():
    rules = {"block-winner": "fewest-pips", "block-score": "difference", "tie": "share", "leader": "lot"}
    told = played("1869-tidley-wink", ["0-0 4-1", "2-1 1-1", "6-6 5-4"], [(0, 0)], opening="any-piece", **rules)
    assert told[-2:] == [f"Seat {seat} scores 21 points: 5 + 21 − 5 = 21." for seat in (1, 2)]


def worked_out(working):
    terms = re.sub(r"\d+-\d+ \((\d+)\)", r"\1", working).replace("− ", "+ -").replace("−", "-")
    return sum(map(int, terms.split(" + ")))


MIXTURES = [
    ("1914-muggins", {"ends": "spinner", "doubles": "across"}),
    ("1869-all-fives", {"doubles": "in-line"}),
    *(
        ("1869-tidley-wink", {"block-winner": "fewest-pips", "block-score": way, "tie": "share", "deal": "2 each"})
        for way in ("others-pips", "difference", "all-pips")
    ),
]


@pytest.mark.parametrize(("name", "what_if"), [*((name, {}) for name in library.names()), *MIXTURES])
def test_every_sum_on_a_sheet_is_true(name, what_if):
    game, chance = library.game(name), random.Random(0)
    for players, seed in product(game.player_counts, range(25 // len(game.player_counts))):
        check_the_sums(Hand(game.ruleset(players, what_if=what_if), seed=seed), chance)


@pytest.mark.parametrize("seed", range(150))
def test_a_sheet_is_true_under_any_mixture_of_rules(seed, any_rules):
    chance = random.Random(seed)
    for _, hand in zip(range(3), Match(any_rules(chance), seed), strict=False):
        check_the_sums(hand, chance)
        assert column_sums(hand_sheet(hand)) == hand.outcome.scores[: hand.ruleset.sides]


def check_the_sums(hand, chance):
    while not hand.over:
        hand.play(chance.choice(hand.legal_moves))
    for item in hand_sheet(hand).items:
        if found := re.search(r": ([^:]*) = (−?\d+)", item.text):
            assert worked_out(found[1]) == worked_out(found[2]), item.text
        if found := re.search(r": ([^:]*) leaves nothing", item.text):
            assert worked_out(found[1]) <= 0, item.text
        product = r"(\d+) points?: .*?(\d+)(?:, times (\d+))?(?:, from each of (\d+) losers)?\.$"
        if found := re.search(product, item.text):
            assert int(found[1]) == int(found[2]) * int(found[3] or 1) * int(found[4] or 1), item.text


def test_settled_differences_are_written_out():
    rules = {"players": 3, "block-score": "settle-differences", "sides": "alone"}
    assert played("1914-block", ["0-0 1-1", "6-6 5-4", "2-1 3-1"], [(0, 0)], **rules)[-3:] == [
        "Seat 1 scores 24 points: 19 + 5 = 24.",
        "Seat 2 pays 33 points: 19 + 14 = 33.",
        "Seat 3 scores 9 points: −5 + 14 = 9.",
    ]
