from itertools import combinations

import pytest

from domino_history.analysis.parting import can_share, example, part, sharing, story
from domino_history.records.notation import read_pieces
from domino_history.rules import library

# Seat 1 leads 6-6, and seat 2 has no six.
DEAL = [read_pieces(text, 6) for text in ("6-6 6-5 6-4 5-5 4-4 3-3 1-0", "5-4 5-3 4-3 2-2 2-1 1-1 0-0")]


def ruleset(name, *readings, players=None, **what_if):
    return library.game(name).ruleset(players, readings, what_if)


def at_parting(parting):
    return [(event.kind, event.seat, event.step) for event in (story(hand)[parting.shared] for hand in parting.hands)]


def test_a_pass_in_1780_is_a_draw_today():
    parting = part(ruleset("1780-twenty-eight"), ruleset("modern-draw"), DEAL)
    assert parting.rules == ("stuck",)
    assert at_parting(parting) == [("passed", 2, 2), ("drew", 2, 2)]
    assert all(hand.over and list(map(list, hand.deal)) == DEAL for hand in parting.hands)


def test_a_game_never_parts_from_itself_or_over_a_rule_that_only_changes_the_picture():
    parting = part(ruleset("modern-draw"), ruleset("modern-draw", direction="right"), DEAL)
    assert parting.rules == ()
    assert parting.hands[0].moves == parting.hands[1].moves


def test_a_rule_is_blamed_even_where_the_event_names_another():
    # With all fourteen undealt pieces in reserve, seat 2 passes under the rule 'stuck', which the games share.
    parting = part(ruleset("modern-draw"), ruleset("modern-draw", reserve="last 14"), DEAL)
    assert parting.rules == ("reserve",)


def test_a_lead_left_to_the_lot_follows_the_other_table():
    parting = part(ruleset("1780-twenty-eight", "free-lead"), ruleset("modern-draw"), DEAL[::-1])
    assert [hand.leader for hand in parting.hands] == [2, 2]
    assert parting.rules == ("stuck",)


def test_games_share_a_deal_with_the_fewest_readings():
    def shared(*names):
        pair = sharing(*map(library.game, names))
        return pair and [(one.players, one.readings) for one in pair]

    assert shared("1762-cards", "modern-draw") == [(4, ()), (4, ())]
    assert shared("1762-cards", "1780-piquet-voleur") == [(4, ()), (4, ("five-each",))]
    assert shared("1762-cards", "1914-draw") is None
    assert not can_share(ruleset("1762-cards"), ruleset("1762-cards", set="4-4 to 9-9"))


@pytest.mark.parametrize("pair", [p for games in combinations(library.games(), 2) if (p := sharing(*games))], ids=str)
def test_the_stories_agree_up_to_the_parting_and_no_further(pair):
    parting = example(*pair)
    first, second = ([event[:3] for event in story(hand)] for hand in parting.hands)
    shared = parting.shared
    assert first[:shared] == second[:shared]
    assert (first[shared : shared + 1] != second[shared : shared + 1]) == bool(parting.rules)
    assert all(pair[0][name].value != pair[1][name].value for name in parting.rules)
