"""Solving fresh deals of four hands of seven, beside `dominoes`: `python -m benchmarks.solving [DEALS]`."""

import sys
from time import process_time

from domino_history.analysis.solver import solve
from domino_history.engine.hand import Hand
from domino_history.rules import library

DEALS = 5

# The peer's game: pairs, a free lead, and the winners score the pips in every hand.
AS_THE_PEER_SCORES = {"out-score": "all-pips", "block-score": "all-pips"}


def fresh_deal(seed: int) -> Hand:
    ruleset = library.game("1780-piquet-voleur").ruleset(4, ["seven-each", "free-lead"], AS_THE_PEER_SCORES)
    return Hand(ruleset, seed=seed, leader=1)


def peers_value(hand: Hand) -> int:
    import dominoes

    hands = [dominoes.Hand(dominoes.Domino(*piece) for piece in held) for held in hand.deal]
    openings = tuple((piece, True) for piece in hands[0])
    game = dominoes.Game(dominoes.Board(), hands, [], 0, openings, 0, None)
    game.skinny_board()  # as its own search players do, for speed
    return int(dominoes.search.alphabeta(game)[1])


def seconds_a_deal(deals: int = DEALS) -> tuple[float, float]:
    """Our time and the peer's, on the same deals. We find every best move, and it finds one; the values must agree."""
    solve(fresh_deal(-1))  # loads the compiled search
    hands = [fresh_deal(seed) for seed in range(deals)]
    started = process_time()
    ours = [solve(hand).value for hand in hands]
    halfway = process_time()
    theirs = [peers_value(hand) for hand in hands]
    if ours != theirs:
        raise AssertionError(f"the solvers disagree: {ours} and {theirs}")
    return (halfway - started) / deals, (process_time() - halfway) / deals


if __name__ == "__main__":
    ours, theirs = seconds_a_deal(*map(int, sys.argv[1:]))
    print(f"{ours * 1000:.1f} ms a deal, against {theirs:.1f} s: {theirs / ours:,.0f} times as fast")
