import re

import pytest

from domino_history.archive.sources import Status
from domino_history.errors import UsageError
from domino_history.rules import VOCABULARY
from domino_history.rules.library import game, names
from domino_history.rules.template import new_rule_file


@pytest.fixture
def load(tmp_path):
    def from_text(text, name="mine"):
        path = tmp_path / f"{name}.yaml"
        path.write_text(text, encoding="utf-8")
        return game(path)

    return from_text


def test_a_new_file_plays_and_claims_nothing(load):
    rules = list(load(new_rule_file("mine", None)).ruleset())
    assert {(rule.status, rule.stated, rule.citation) for rule in rules} == {(Status.EDITORIAL, True, None)}


@pytest.mark.parametrize("base", names())
def test_a_new_file_plays_as_its_base_without_taking_its_evidence(load, base):
    mine = load(new_rule_file("mine", base))
    for count in game(base).player_counts:
        assert mine.ruleset(count).values == game(base).ruleset(count).values
        assert not any(rule.is_evidence for rule in mine.ruleset(count))


def test_the_base_may_be_a_file_beside_it(load):
    first = load(new_rule_file("first", "1762-cards"), "first")
    assert load(new_rule_file("mine", str(first.path))).ruleset().set_size == 21


def test_an_unknown_base_is_refused():
    with pytest.raises(UsageError, match="modern-draw"):
        new_rule_file("mine", "modern-drew")


def test_every_value_is_listed_with_what_the_base_gives():
    text = new_rule_file("mine", "1762-cards")
    assert all(f"#   {form.example}: " in text for term in VOCABULARY.values() for form in term.forms)
    assert "5 each for 4 players; 4 each for 5 players" in text


def test_the_commented_examples_work_once_uncommented(load):
    examples = re.compile(r"^# (?:sources|for-players|readings):\n(?:#  .*\n)+", re.MULTILINE)
    mine = load(examples.sub(lambda found: re.sub(r"(?m)^# ", "", found[0]), new_rule_file("mine", None)))
    assert mine.ruleset().hand_size == 6
    assert mine.ruleset(readings=["small-hands"])["deal"].citation.source.id == "my-source"


@pytest.mark.parametrize(
    "name", ["no", "1.10", "a: b # c", "[6|4] {0}", "jeu d'été", "x\nformat: 2", "long " * 30 + "x"]
)
def test_the_name_stays_text(load, name):
    assert load(new_rule_file(name, None)).title == name


def test_a_placeholder_says_what_is_played_if_it_is_left_out():
    assert "  # Left out, it is: same-way\n  next-leader:\n    value: next-seat\n" in new_rule_file("mine")
