import random

import pytest

from domino_history.engine.match import Match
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
