"""What a rule sheet says to a table of beginners, and what it spares them."""

import random
from dataclasses import replace

import pytest

from domino_history.rules import library
from domino_history.rules.rule import Layer
from domino_history.sphinxext.sheets import stages
from domino_history.sphinxext.worked_score import worked_score


def sheet(game):
    return " ".join(line.text for lines in stages(game).values() for line in lines)


def changed(name, **what_if):
    game = library.game(name)
    return as_game(game.ruleset(what_if={rule.replace("_", "-"): value for rule, value in what_if.items()}))


def as_game(ruleset):
    stated = {name: rule for name, rule in ruleset.rules.items() if rule.stated}
    return replace(ruleset.game, base=None, layer=Layer(stated), readings={})


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("1762-cards", "Whoever has gained most counters wins the match.", "but a winner"),
        ("1762-cards", "no winner. Instead, everyone puts one counter into a pool", "pips"),
        ("1911-matador", "add up to 7", "If you can play you must"),
        ("1911-matador", "Whoever holds the highest double (6-6, or else 5-5, and so on) leads", "With 4 players"),
        ("1914-pool", "Play 1 round. A round has one hand for each player.", "With 3 players"),
        ("modern-draw", "Once it is down to 2 pieces, pass instead.", "empty"),
        ("1770-nines", "11 pieces when 4 play and 8 when 5 play", "as large as"),
        ("1914-muggins", "counts both halves", "spinner"),
        ("1914-block", "nobody draws them", "counts both halves"),
        (
            "1895-tail-joining",
            "With 3 players, take out every copy of 3-3, 4-4, 5-5 and 6-6, which leaves 24",
            "If nobody has a double",
        ),
        ("1895-tail-joining", "Whoever holds 5-2 leads the hand. The leader starts the line with any", "two who do"),
        ("modern-gaple", "Whoever holds 0-0 leads the hand. That player must start with it.", "If nobody was dealt"),
        ("modern-cyprus", "If nobody was dealt 9-9, draw one each", "highest double"),
        ("modern-chicken-foot", "9-9, then 8-8, and so on to 0-0", "fewest pips"),
        ("modern-mexican-train", "Play 13 hands. The lowest score wins the match.", "bonus"),
        ("modern-dominican", "If the sides have equal pips at a block, the leader's side wins.", "no winner"),
        ("modern-dominican", "If that is tied, play another hand.", "Nothing is scored"),
        ("modern-brazilian", "earns both bonuses", "If that is tied"),
        ("modern-six-love", "the next is begun as the first one was", "moves on by one seat"),
        ("modern-cut-throat", "With 3 players, take out 0-0, which leaves 27 pieces.", "The rest"),
        ("modern-fives-and-threes", "The first side to have exactly 61 wins", "wins the hand"),
        ("modern-jie-long", "When 3 play, the rest are set aside", "The rest"),
        ("1911-matador", "When 2 or 3 play, the rest are the stock", "The rest"),
        ("1914-matadore", "The wild pieces, 0-0, 4-3, 5-2 and 6-1, go on any end", "multiple of 7"),
        ("1869-all-fives", "a tie at 0 pips too, even if one has gone out and another holds only 0-0", "at a block"),
        ("modern-gaple", "A tie at 0 pips has no winner.", "lightest sides"),
        ("modern-block", "If opponents tie for fewest pips at a block", "0 pips"),
        ("modern-block", "minus the winner's own.", "never less"),
        ("1801-strutt", "Whoever wins this one hand wins the match.", "highest score"),
        ("1911-muggins", "the nearest multiple of 5.", "halfway"),
        ("modern-cut-throat", "As soon as every player has scored", "every side"),
        ("modern-jie-long", "held or discarded", "winner"),
        ("modern-draw", "If nobody has a double", "Whoever holds 6-6"),
    ],
)
def test_a_sheet_says_what_the_table_needs_and_not_what_cannot_arise(name, said, unsaid):
    text = sheet(library.game(name))
    assert said in text and unsaid not in text


def test_what_a_changed_rule_lets_arise_is_said():
    assert "If nobody was dealt 0-0, the highest double takes its place." in sheet(changed("modern-gaple", deal=6))
    assert "but never less than 0" in sheet(changed("modern-cuban", block_score="difference"))
    assert "halfway goes up" in sheet(changed("1911-muggins", rounding="nearest 10"))
    assert "of two who do" in sheet(changed("1895-tail-joining", named_piece="6-5"))
    assert "fewest pips" in sheet(changed("modern-chicken-foot", next_leader="winner"))
    assert "start with their highest double" in sheet(changed("modern-latin", later_opening="same-way"))


def test_a_block_without_a_winner_speaks_of_none():
    text = sheet(changed("1914-pool", block_winner="nobody"))
    assert "A blocked hand has no winner. The pool stays for the next hand." in text and "Either way" not in text


def test_a_result_that_goes_by_the_number_of_players_is_told_whole_for_each():
    two, four = (line.text for line in stages(library.game("1914-block"))["score"] if line.text.startswith("With"))
    assert two.startswith("With 2 players, whoever goes out wins") and "If the hand is blocked" in two
    assert four.startswith("With 4 players, however the hand ends") and "minus its own" in four


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("1762-cards", "4 or 5 players, the 21 pieces from 1-1 to 6-6 (an ordinary set without its blanks) and plenty"),
        ("modern-mexican-train", "(a double-12 set), paper for the score and a coin each."),
        ("modern-jie-long", "Chinese set and paper for the score. From two ordinary sets"),
    ],
)
def test_it_says_what_to_fetch(name, said):
    assert said in stages(library.game(name))["needs"][0].text


def test_each_rule_comes_at_the_stage_where_a_table_meets_it():
    told = stages(library.game("modern-dominican"))
    stage_of = {rule.name: stage for stage, lines in told.items() for line in lines for rule in line.rules}
    rules = ("players", "deal", "all-pass-bonus", "tie", "both-ends-bonus", "next-leader")
    assert [stage_of[rule] for rule in rules] == list(told)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("1762-cards", "Bo pays 1 counter for 6-2. Di pays 1 counter for 4-3. Cy receives 5 counters."),
        ("1762-cards", "Earlier hands have left 9 counters in the pool."),
        ("modern-fives-and-threes", "Earlier hands have brought 36 points for Ann and 10 for Bo."),
        ("1780-piquet-voleur", "Ann and Cy score 19 points: 37 − 18 = 19."),
        ("modern-all-fives", "Bo lays 5-3: the ends make 3 + 2 = 5, which scores 5."),
        ("modern-brazilian", "The hand comes to 4 points for Bo and Di."),
    ],
)
def test_a_worked_score_is_that_of_a_sample_hand(name, said):
    example = worked_score(library.game(name))
    assert said in example.text and example.hand in example.sample.match.hands


def test_a_game_without_a_sample_has_its_own_score_worked_from_a_seeded_hand():
    example = worked_score(changed("modern-draw", out_score="7 points", block_score="7 points"))
    assert not example.sample and "scores 7 points" in example.text and max(example.hand.outcome.scores) == 7


def test_any_game_is_told_with_its_pieces_its_bonuses_its_winner_and_a_score(any_rules):
    rng = random.Random(0)
    for number, game in enumerate([*library.games(), *(as_game(any_rules(rng)) for _ in range(200))]):
        text, ruleset = sheet(game), game.ruleset()
        assert f"{ruleset.set_size} pieces" in text and "wins the match" in text and "is blocked" in text
        assert "Whoever holds the named piece" not in text
        told = {rule for lines in stages(game).values() for line in lines for rule in line.rules}
        assert {rule for rule in ruleset if rule.term.group == "bonuses" and not rule.is_implied} <= told
        if number < len(library.names()) + 40:
            assert worked_score(game).hand.over and "Seat" not in worked_score(game).text
