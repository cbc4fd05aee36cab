"""Which games have a value, and the smallest changes that let rules go together or take effect."""

import pytest

from domino_history.rules import VOCABULARY, library
from domino_history.rules.cures import cures, ways_to_take_effect
from domino_history.rules.game import revised
from domino_history.rules.rule import read_values
from domino_history.rules.usage import Usage


@pytest.fixture(scope="module")
def usage():
    return Usage(library.games())


def changed(name, what_if):
    before = library.game(name).ruleset()
    return before, revised(before, read_values(what_if))


def written(changes):
    return [{name: str(value) for name, value in change.items()} for change in changes]


def test_every_form_of_every_rule_has_a_value_to_offer(usage):
    for term in VOCABULARY.values():
        assert {value.form for value in usage.values(term)} == set(term.forms)


def test_a_game_has_a_value_only_where_the_rule_arises_and_evidence_comes_first(usage):
    users = usage.games_with(VOCABULARY["free-draw"].read("no"))
    assert "modern-draw" in [use.game.name for use in users] and "1762-cards" not in [use.game.name for use in users]
    evidence = [use.rule.is_evidence for use in users]
    assert evidence == sorted(evidence, reverse=True) and len(set(evidence)) == 2


def test_a_value_may_be_a_games_for_only_some_numbers_of_players(usage):
    uses = usage.games_with(VOCABULARY["deal"].read("4 each"))
    assert {use.game.name: use.players for use in uses}["1762-cards"] == [5]


def test_the_most_telling_rules_depend_on_the_game(usage):
    first = {
        name: usage.most_telling(library.game(name).ruleset())[0].name
        for name in ("1762-cards", "1911-matador", "1911-muggins")
    }
    assert first == {"1762-cards": "set", "1911-matador": "matching", "1911-muggins": "play-scoring"}


@pytest.mark.parametrize(
    ("name", "what_if", "cure"),
    [
        ("1762-cards", {"deal": 60}, {"deal": "5 each"}),
        ("modern-block", {"deal": 20}, {"deal": "14 each"}),
        ("modern-block", {"out-score": "own-pips"}, {"match-winner": "lowest"}),
        ("modern-block", {"later-doubles": "spinners"}, {"ends": "spinner-sides-first"}),
    ],
)
def test_the_first_cure_is_the_smallest(usage, name, what_if, cure):
    assert written(cures(changed(name, what_if)[1], usage, what_if))[0] == cure


def test_where_no_one_change_will_do_a_cure_has_more(usage):
    found = cures(changed("1762-cards", {"match-winner": "lowest"})[1], usage, ["match-winner"])
    assert {tuple(change) for change in found} == {("out-score", "block-score")}


def test_to_undo_the_change_is_no_cure(usage):
    before, after = changed("modern-gaple", {"set": "1-1 to 6-6"})  # too few for four sevens, and no 0-0 to lead
    assert written(cures(after, usage, ["set"], before))[0] == {"deal": "5 each", "named-piece": "top-double"}


@pytest.mark.parametrize("name", ["1762-cards", "modern-mexican-train"])
def test_every_value_that_is_offered_can_be_cured_and_is_kept(usage, name):
    before, cured = library.game(name).ruleset(), 0
    for rule, term in VOCABULARY.items():
        for value in {value.form: value for value in usage.values(term)}.values():
            if any((after := revised(before, {rule: value})).contradictions()):
                results = [revised(after, change) for change in cures(after, usage, [rule])]
                assert results and all(not any(one.contradictions()) for one in results)
                assert all(one[rule].value.form == value.form for one in results)
                cured += 1
    assert cured > 5


def test_drawing_takes_effect_in_1762_once_fewer_are_dealt(usage):
    before, after = changed("1762-cards", {"stuck": "draw"})
    assert after.no_effect("stuck", before)
    found = written(ways_to_take_effect("stuck", after, before, usage))
    assert found[:2] == [{"deal": "4 each"}, {"set": "0-0 to 6-6"}]
