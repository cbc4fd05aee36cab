"""Games are compared for the same number of players wherever they allow it."""

from itertools import permutations

import domino_history as dh
from domino_history.rules import library
from domino_history.rules.comparison import Comparison, at_same_players


def players(*names, **choices):
    return [ruleset.players for ruleset in at_same_players([library.game(name) for name in names], **choices)]


def test_two_games_take_the_same_number_if_they_can_and_otherwise_say_so():
    for games in permutations(library.games(), 2):
        first, second = rulesets = at_same_players(games)
        can = bool(set(games[0].player_counts) & set(games[1].player_counts))
        assert (first.players == second.players) == can
        assert bool(Comparison(rulesets).caveat) != can


def test_the_number_is_the_first_games_unless_more_games_allow_another():
    assert players("1762-cards", "1780-twenty-eight") == [4, 4]
    assert players("1780-twenty-eight", "modern-draw", "1780-piquet-voleur") == [4, 4, 4]
    assert players("1780-piquet-voleur", "modern-draw", "1914-draw") == [4, 4, 2]
    assert players("1914-pool", "modern-draw", players=3) == [3, 3]


def test_a_number_that_a_what_if_rules_out_is_passed_over():
    assert players("modern-draw", "1780-twenty-eight", what_if={"players": "3, 4", "deal": "7"}) == [3, 3]
    assert players("modern-draw", "1780-twenty-eight", what_if={"deal": "9"}) == [2, 2]


def test_five_pieces_in_1762_are_no_change_from_today():
    assert "deal" not in [row.term.name for row in dh.compare("1762-cards", "modern-draw").differences]


def test_a_ruleset_keeps_its_players_and_a_name_follows_it():
    three = dh.ruleset("modern-draw", players=3)
    first, second = dh.compare("1914-pool", three).rulesets
    assert (first.players, second) == (3, three)
    assert "players: 4 and 3" in dh.compare(dh.ruleset("1762-cards"), three)._repr_html_()


def row(name, *rulesets):
    return next(row for row in dh.compare(*rulesets).rows if row.term.name == name)


def test_a_deal_for_four_beside_a_deal_for_two_is_no_documented_change():
    assert row("deal", "1762-cards", dh.ruleset("modern-draw", players=2)).verdict == "players"
    assert row("deal", "1762-cards", "1911-draw").verdict == "players"
    assert row("out-winner", dh.ruleset("1914-block", 2), dh.ruleset("1914-block", 4)).verdict == "players"
    assert row("stuck", "1762-cards", "1911-draw").verdict == "documented"
    assert row("deal", "1762-cards", "1801-strutt", "1911-draw").verdict == "documented"


def test_scoring_in_play_is_an_inferred_change_where_a_source_gives_the_scoring_in_full():
    for plain in ("1914-draw", "1914-block", "1911-draw", "modern-draw"):
        assert row("play-scoring", "1914-muggins", plain).verdict == "inferred"


def test_a_feature_that_the_other_game_never_mentions_is_an_extra_rule_and_no_gap():
    bonus, wild = row("piece-bonus", "modern-quinientos", "modern-latin"), row("wild", "1914-draw", "1914-matadore")
    assert bonus.phrase(["Quinientos", "Latin"]) == "an extra rule, in Quinientos only"
    assert (wild.verdict, wild.cells[0].status_label) == ("extra-rule", "not mentioned")


def test_a_gap_is_laid_to_the_game_that_has_it():
    names = ["Strutt", "Piquet voleur"]
    sides, opening = (row(name, "1801-strutt", "1780-piquet-voleur") for name in ("sides", "opening"))
    assert sides.phrase(names) == "from a gap that we filled, in Strutt only"
    assert opening.phrase(names) == "from a gap that we filled, in Piquet voleur only"
    assert row("out-score", "1801-strutt", "1780-piquet-voleur").phrase(names) == "from a gap that we filled"
