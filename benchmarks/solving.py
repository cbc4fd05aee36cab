"""Solving fresh deals of four hands of seven, beside `dominoes`."""

from time import process_time

from benchmarks.rows import four_of_seven
from domino_history.analysis.solver import solve
from domino_history.analysis.solver.searcher import load_solver
from domino_history.engine import Hand

DEALS = 5


def fresh_deal(seed: int) -> Hand:
    return Hand(four_of_seven(), seed=seed, leader=1)


def peers_value(hand: Hand) -> int:
    import dominoes

    hands = [dominoes.Hand(dominoes.Domino(*piece) for piece in held) for held in hand.deal]
    openings = tuple((piece, True) for piece in hands[0])
    game = dominoes.Game(dominoes.Board(), hands, [], 0, openings, 0, None)
    game.skinny_board()  # as its own search players do, for speed
    return int(dominoes.search.alphabeta(game)[1])


def seconds_a_deal(deals: int = DEALS) -> tuple[float, float]:
    """Our time and the peer's, on the same deals. We find every best move, and it finds one; the values must agree."""
    load_solver()
    hands = [fresh_deal(seed) for seed in range(deals)]
    started = process_time()
    ours = [solve(hand).value for hand in hands]
    halfway = process_time()
    theirs = [peers_value(hand) for hand in hands]
    if ours != theirs:
        raise AssertionError(f"the solvers disagree: {ours} and {theirs}")
    return (halfway - started) / deals, (process_time() - halfway) / deals
