"""The solver, against plain minimax through the public API and against Foster's printed results."""

import json
import random
import subprocess
import sys

import pytest

from domino_history.analysis.solver import appraise, searcher, solve, turning_points
from domino_history.analysis.solver.searcher import Searcher
from domino_history.analysis.solver.solutions import OverBudget, Result, Unsolvable
from domino_history.engine import Hand, Match, Piece
from domino_history.errors import UnknownStock, UsageError
from domino_history.records.resolving import read_move
from domino_history.records.samples import samples
from domino_history.rules import library

SMALL = {"set": "0-0 to 3-3", "deal": "3 each"}
TWO_SIDED = [ruleset for game in library.games() for ruleset in game.variations() if ruleset.sides == 2]
WHAT_IFS = [
    library.game("1762-cards").ruleset(what_if={"sides": "partners"}),
    library.game("1914-pool").ruleset(what_if={"sides": "partners"}),
    library.game("1914-draw").ruleset(what_if=SMALL),
    library.game("1914-muggins").ruleset(2, ["spinner"], SMALL | {"extra-turn": "after-double", "free-draw": "yes"}),
    library.game("1914-muggins").ruleset(2, what_if=SMALL | {"ends": "cross", "play-scoring": "threes"}),
    library.game("modern-draw").ruleset(what_if={"set": "0-0 to 12-12"}),  # too many pieces for a bit each
]


class TooLarge(Exception):
    pass


def after(hand, move):
    other = hand.at(len(hand.moves))
    other.play(move)
    return other


def minimax(hand, allowance):
    """Each move's (margin, win) for the side to move, with no pruning and no memory."""
    us, them = hand.turn, hand.turn % hand.ruleset.players + 1
    sign = -1 if hand.ruleset.lowest_wins else 1

    def value(position):
        allowance[0] -= 1
        if allowance[0] < 0:
            raise TooLarge
        if position.over:
            _, winners, scores, _ = position.outcome
            return (scores[us - 1] - scores[them - 1]) * sign, (us in winners) - (them in winners)
        pick = max if (position.turn - us) % 2 == 0 else min
        return pick(value(after(position, move)) for move in position.legal_moves)

    return {move: value(after(hand, move)) for move in hand.legal_moves}


def played_out(ruleset, seed):
    hand, chance = Hand(ruleset, seed=seed), random.Random(seed)
    while not hand.over:
        hand.play(chance.choice(hand.legal_moves))
    return hand


def endgames(ruleset, seeds, allowance):
    """Ever earlier positions of random hands, with what minimax makes of them, while it can."""
    for seed in seeds:
        hand, left = played_out(ruleset, seed), [allowance]
        try:
            for step in reversed(range(len(hand.moves))):
                if len(hand.at(step).legal_moves) > 1 or step == len(hand.moves) - 1:
                    yield hand.at(step), minimax(hand.at(step), left)
        except TooLarge:
            continue


@pytest.mark.parametrize("ruleset", TWO_SIDED[::2] + WHAT_IFS, ids=lambda ruleset: ruleset.label)
def test_it_agrees_with_minimax(ruleset):
    check_against_minimax(ruleset)


@pytest.mark.parametrize("seed", range(36))
def test_it_agrees_with_minimax_under_any_mixture(seed, any_rules):
    table = {"players": 4, "sides": "partners"} if seed % 3 == 0 else {"players": 2}
    pieces = ("0-0 to 4-4", "0-0 to 6-6", "chinese", "1-1 to 5-5")[seed % 4]
    check_against_minimax(any_rules(random.Random(seed), set=pieces, **table))


def check_against_minimax(ruleset):
    tries = (list(endgames(ruleset, (seed, seed + 1), 400)) for seed in range(0, 20, 2))
    positions = next(filter(None, tries), [])
    assert positions or Hand(ruleset, seed=0).over  # a piece that is turned up may block the hand at once
    for hand, results in positions:
        solution, top = solve(hand), max(results.values())
        assert (solution.result, solution.value) == (top, top[0])
        assert solution.best == tuple(move for move in results if results[move] == top)
        assert tuple(read_move(hand, text) for text in solution.written) == solution.best
    assert all(appraise(hand) == results for hand, results in positions[-1:])


@pytest.mark.parametrize("ruleset", WHAT_IFS[:5], ids=lambda ruleset: ruleset.label)
def test_plain_and_compiled_searches_are_the_same_search(ruleset, monkeypatch):
    monkeypatch.setattr(searcher, "_SLICE", 97)  # and both can stop and go on
    hand = Hand(ruleset, seed=1)
    plain, fast = (Searcher(hand, 100_000, use_compiler=fast) for fast in (False, True))
    assert (plain.best(hand.state), plain.nodes) == (fast.best(hand.state), fast.nodes)


@pytest.mark.parametrize("ruleset", TWO_SIDED[::3], ids=lambda ruleset: ruleset.label)
def test_what_it_remembers_never_changes_the_answer(ruleset, monkeypatch):
    """Deeper than minimax can go: a memory of one row has next to nothing to confuse."""
    hand = played_out(ruleset, 7)
    remembering = turning_points(hand, 100_000)
    monkeypatch.setattr(searcher, "_MOST_ROWS", 1)
    forgetful = turning_points(hand, 400_000)
    start = max(remembering.unsolved, forgetful.unsolved)
    assert start < len(hand.moves)
    one, other = ({n: str(p) for n, p in found.points.items() if n > start} for found in (remembering, forgetful))
    assert one == other


def test_best_play_on_a_whole_deal_ends_as_foretold():
    hand = Hand(library.game("1780-piquet-voleur").ruleset(4, ["seven-each", "free-lead"]), seed=3, leader=1)
    foretold = solve(hand).value
    while not hand.over:
        hand.play(solve(hand).best[-1])
    assert hand.outcome.scores[0] - hand.outcome.scores[1] == foretold
    assert turning_points(hand) == ({}, 0)


def test_fosters_three_endings():
    hand = samples()["foster-block"].match.hands[0]
    sixth, ninth = ({str(move): result for move, result in appraise(hand.at(step)).items()} for step in (5, 8))
    assert (sixth["6-1"], sixth["6-4"]) == ((17, 1), (-7, -1))
    assert (ninth["4-0"], ninth["0-4"]) == ((7, 1), (-8, -1))
    assert str(turning_points(hand).points[6]).endswith("This move leads to a win by 7 points for seat 1.")
    assert 9 not in turning_points(hand).points
    assert 9 in turning_points(samples()["foster-block-plays-on"].match.hands[0]).points


def test_turning_points_are_the_moves_that_minimax_would_not_make():
    for seed in range(5):
        hand = played_out(WHAT_IFS[2], seed)
        expected = {}
        for number, move in enumerate(hand.moves, 1):
            results = minimax(hand.at(number - 1), [10**6]) if number > 3 else {move: None}
            if len(results) > 1 and results[move] != max(results.values()):
                expected[number] = results[move]
        assert {n: point.after for n, point in turning_points(hand).points.items() if n > 3} == expected


def test_moves_past_the_budget_are_left_unsolved():
    hand = played_out(library.game("1780-piquet-voleur").ruleset(), 2)
    whole, part = turning_points(hand), turning_points(hand, 300)
    assert whole.unsolved == 0 < part.unsolved < len(hand.moves)
    assert set(part.points) == {number for number in whole.points if number > part.unsolved}


def test_a_pool_carried_over_counts():
    match = Match(WHAT_IFS[0], seed=0)
    for hand in match:
        if match.pool:
            break
        while not hand.over:
            hand.play(hand.legal_moves[0])
    alone = Hand(hand.ruleset, hand.deal, hand.stock, hand.leader)
    assert hand.state.pool
    assert abs(solve(hand).value) == abs(solve(alone).value) + hand.state.pool


def dealt(*hands):
    return [[Piece.of(*map(int, piece.split("-"))) for piece in held.split()] for held in hands]


def test_an_unknown_stock_is_an_error_only_where_it_matters():
    ruleset = library.game("modern-draw").ruleset(what_if={"deal": "2 each"})
    assert solve(Hand(ruleset, dealt("6-6 6-1", "6-3 5-4"))).value == 9
    with pytest.raises(UnknownStock, match="order of the stock"):
        solve(Hand(ruleset, dealt("6-6 6-1", "3-2 5-4")))


def test_what_cannot_be_solved_says_why():
    block = library.game("1914-block").ruleset()
    with pytest.raises(Unsolvable, match=r"two sides.* has 4"):
        solve(Hand(library.game("1762-cards").ruleset(), seed=0))
    with pytest.raises(Unsolvable, match="is over"):
        solve(played_out(block, 0))
    with pytest.raises(OverBudget, match="budget of 50,000 nodes"):
        solve(Hand(library.game("1914-draw").ruleset(), seed=0), 50_000)
    with pytest.raises(UsageError, match="budget"):
        solve(Hand(block, seed=0), 0)


@pytest.mark.parametrize(
    ("result", "seat", "words"),
    [
        (Result(-7, -1), 2, "a win by 7 points for seats 1 and 3"),
        (Result(0, 1), 4, "a win for seats 2 and 4, with the scores level"),
        (Result(-1, 1), 3, "a win for seats 1 and 3, with a lead of 1 point for seats 2 and 4"),
        (Result(0, 0), 1, "no outright winner, with the scores level"),
    ],
)
def test_results_in_words(result, seat, words):
    assert result.tell(library.game("1869-all-fives").ruleset(), seat) == words


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (Result(7, 1), "a win for seat 1, with 7 points fewer"),
        (Result(-1, 1), "a win for seat 1, with 1 point fewer for seat 2"),
        (Result(0, 0), "no outright winner, with the scores level"),
    ],
)
def test_results_in_words_where_the_lowest_wins(result, words):
    assert result.tell(library.game("modern-chicken-foot").ruleset(2), 1) == words


def test_a_small_position_does_not_wait_for_the_compiler():
    script = (
        "import json, sys; from domino_history.analysis.solver import solve;"
        "from domino_history.records.samples import samples;"
        "print(json.dumps([solve(samples()['foster-block'].match.hands[0].at(8)).as_json(), 'numpy' in sys.modules]))"
    )
    found, imported = json.loads(subprocess.check_output([sys.executable, "-c", script]))
    assert (found["value"], found["best"], found["outcome"], imported) == (7, ["4-0"], "win", False)


def test_a_solution_uses_the_players_names():
    match = Match("1914-block")
    match.headers["players"] = ["Ann", "Bo"]
    hand = match.deal(["6-6 6-5 6-4 6-3 6-2 6-1 6-0", "0-0 1-0 1-1 2-0 2-1 2-2 3-0"])
    text = str(solve(hand))
    assert text.startswith("Ann does best with")
    assert "eat" not in text
