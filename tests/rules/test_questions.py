"""Finding the games nearest to a person's own by asking, and the earliest source for each of their rules."""

import json
from functools import cache
from math import log2

import pytest

from domino_history.archive.claims import firsts
from domino_history.archive.sources import Status
from domino_history.rules import VOCABULARY, library
from domino_history.rules.earliest import earliest_sources
from domino_history.rules.nearness import candidates, nearest
from domino_history.rules.questions import MAX_QUESTIONS, Question, information_gain, next_question
from domino_history.rules.rule import read_values

EVERY = candidates(library.games())
EARLIEST = earliest_sources(library.games())


@cache  # most interviews begin alike
def asked_after(*answers):
    return next_question(EVERY, dict(answers))


def interview(knows, among=None):
    answers = {}
    while question := next_question(among, answers) if among else asked_after(*answers.items()):
        answers[question.term.name] = knows.get(question.term.name)
    return answers


def first_three(answers, among=EVERY):
    return [each.ruleset.name for each in nearest(among, answers)[:3]]


def players_of(name, players=None):
    return next(each for each in EVERY if each.ruleset.name == name and players in (None, each.ruleset.players))


@pytest.fixture
def own_file(tmp_path):
    def write(status="attested", **values):
        how = {"by": "me", "note": "A guess."} if status == "editorial" else {"source": "diary", "place": "p. 1"}
        rules = {
            name: {"value": value, "status": status, "note": "So it seems."} | how for name, value in values.items()
        }
        file = {"format": 1, "title": "Ours", "date": 1750, "base": {"name": "modern-draw"}, "rules": rules}
        file["sources"] = [{"id": "diary", "short": "A diary", "first": "1755"}]
        (path := tmp_path / "ours.yaml").write_text(json.dumps(file))
        return library.game(path)

    return write


@pytest.mark.parametrize("name", library.names())
def test_each_game_is_found_among_the_first_three_for_each_number_of_players(name):
    for count in library.game(name).player_counts:
        answers = interview(players_of(name, count).answers)
        assert len(answers) <= MAX_QUESTIONS == 8
        assert name in first_three(answers)


def test_a_game_of_ones_own_is_asked_about_and_found(own_file):
    among = candidates([*library.games(), own_file(stuck="draw-and-pass", match="250 points")])
    ours = next(each for each in among if each.ruleset.name == "ours")
    assert ours.answers["stuck"] in next_question(among, {}).likely
    assert first_three(interview(ours.answers, among), among)[0] == "ours"


def test_a_question_is_worth_what_it_splits():
    two = [(players_of("modern-block", 2), 0.5), (players_of("modern-draw", 2), 0.5)]
    assert 0.9 < information_gain(VOCABULARY["stuck"], two) < log2(2)
    assert information_gain(VOCABULARY["set"], two) == pytest.approx(0)


def test_an_answer_that_contradicts_the_rest_rules_no_game_out():
    answers = interview(players_of("modern-mexican-train").answers | read_values({"stuck": "pass"}))
    assert first_three(answers)[0] == "modern-mexican-train"
    assert len(nearest(EVERY, answers)) == len(library.names())


@pytest.mark.parametrize("stuck", ["draw up to 3", "draw-and-pass"])
def test_a_way_of_drawing_that_no_game_has_is_nearer_to_drawing_than_to_passing(stuck):
    assert nearest(EVERY, read_values({"stuck": stuck}))[0].answers["stuck"].word.startswith("draw")


def test_a_target_that_no_game_has_is_nearer_to_a_like_target():
    said = read_values({"match": "450 points"})
    to_500, to_200, hands = (players_of(f"modern-{name}") for name in ("quinientos", "dominican", "mexican-train"))
    assert to_500.distance(said) < to_200.distance(said) < hands.distance(said)


def test_an_unusual_rule_is_not_put_into_the_persons_mouth():
    said = read_values({"stuck": "draw", "leader": "highest-double", "match": "175 points"})
    assert str(nearest(EVERY, said)[0].answers["matching"]) == "equal"


def test_a_game_is_compared_at_the_persons_number_of_players_if_it_allows_it():
    ranked = nearest(EVERY, players_of("1869-all-fives", 4).answers | read_values({"players": 2}))
    assert all(each.ruleset.players == 2 for each in ranked if 2 in each.ruleset.game.player_counts)


@pytest.mark.parametrize(
    ("said", "idle"),
    [({"players": 2}, {"sides"}), ({"stuck": "pass"}, {"reserve", "free-draw"})],
)
def test_what_the_answers_have_settled_is_not_asked(said, idle):
    everything_else = dict.fromkeys(set(VOCABULARY) - idle) | read_values(said)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("domino_history.rules.questions.MAX_QUESTIONS", 100)
        assert next_question(EVERY, everything_else) is None
        assert next_question(EVERY, everything_else | read_values({"players": 4, "stuck": "draw"})).term.name in idle


def test_answers_that_no_game_has_are_offered():
    question = Question(VOCABULARY["stuck"], tuple(read_values({"stuck": "pass"}).values()))
    assert [str(each) for each in question.options] == ["pass", "draw", "draw-and-pass", "discard"]
    assert [each.word for each in question.examples] == ["draw-up-to"]


def dated(earliest, name, value):
    return [(each.status, each.year, each.citation.source.id) for each in earliest.get((name, value), [])]


def test_the_source_is_attested_and_an_earlier_report_stands_apart():
    assert dated(EARLIEST, "stuck", "draw") == [(Status.ATTESTED, 1820, "st-sernin-1820")]
    assert [each[:2] for each in dated(EARLIEST, "stuck", "pass")] == [(Status.ATTESTED, 1820), (Status.REPORTED, 1762)]
    assert dated(EARLIEST, "stuck", "draw up to 7") == []


def test_the_dates_are_those_of_the_rest_of_the_book():
    for name in set(VOCABULARY) - {"players"}:
        for value, claim in firsts(name).items():
            assert EARLIEST[name, value][-1].year == (None if claim.when.is_today else claim.when.year), (name, value)


@pytest.mark.parametrize(("status", "year"), [("attested", 1755), ("inferred", 1820), ("editorial", 1820)])
def test_a_rule_file_dates_a_rule_only_if_it_attests_it(own_file, status, year):
    assert earliest_sources([own_file(status, stuck="draw")])["stuck", "draw"][0].year == year
