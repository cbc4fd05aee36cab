"""The transposition table's keys miss nothing.

In every position of a small hand, the keys decide what each move scores and the keys that it leads to. By induction
from the end of the hand, two positions with the same keys then have the same value.
"""

import random

import pytest

from domino_history.analysis.solver.keys import line_key, pieces_key, zobrist_keys
from domino_history.engine import Match
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.state import MAX_MOVES, State, copy_position
from domino_history.jit.native import flattened
from domino_history.rules import library

POSITIONS = 1200
SMALL = {"set": "0-0 to 4-4", "deal": "5 each", "match": "100 points"}
PAIRS = {"players": "4", "sides": "partners", "deal": "3 each"}
TINY = {"set": "0-0 to 3-3", "worth": "one-each"}
FIVES = {"play-scoring": "threes-and-fives", "play-points": "one-each"}

#: Each makes one part of a key matter, which a mixture seldom does.
CHANGES = [
    {"stuck": "draw up to 2", "free-draw": "yes", "deal": "3 each"},
    {"stuck": "draw-and-pass", "free-draw": "yes", "deal": "3 each"},
    {"block-winner": "blocker-or-next", **PAIRS},
    {"block-winner": "blocker-or-next", "stuck": "discard", **TINY},
    {"stuck": "discard", "deal": "7 each"},
    {"stuck": "discard", "tie": "lightest-piece", "ends": "one", **TINY, "deal": "4 each"},
    {"stuck": "discard", "later-doubles": "take 2", "ends": "one", **TINY},
    {"stuck": "discard", **FIVES, **TINY},
    {"stuck": "discard", "set": "chinese", "ends": "one"},
    {"ends": "spinner-sides-first", "later-doubles": "spinners"},
    {"ends": "cross", **FIVES},
    {"ends": "trains", "later-doubles": "take 1", "extra-turn": "turn-after-double"},
    {"ends": "trains", "own-train-first": "yes", **TINY},
    {"ends": "private-trains", **PAIRS},
    {"extra-turn": "after-double", **FIVES},
    {"match": "exactly 5 points", **FIVES},
    {"reset": "when-all-have-scored", **FIVES},
    {"pass-bonus": "5", "stuck": "draw up to 1", "free-draw": "yes", "deal": "3 each"},
    {"all-pass-bonus": "5", "stuck": "discard", **PAIRS},
    {"first-pass-bonus": "5 on a double or else 9", "stuck": "discard", "ends": "one", **TINY},
    {"all-pass-bonus": "5", "stuck": "draw-and-pass", "free-draw": "yes", **PAIRS},
]


def check(ruleset, seed):
    """Returns how many times a position came with keys that had been met before."""
    match, chance = Match(ruleset, seed), random.Random(seed)
    hand = match.deal()
    if seed % 2:  # a later hand, with totals and perhaps a pool
        while not hand.over:
            hand.play(chance.choice(hand.legal_moves))
        hand = hand.at(0) if match.over else match.deal()
    rules, keys, moves = hand.rule_codes, zobrist_keys(hand.rule_codes), [0] * MAX_MOVES

    def key_of(state):
        return ("won by", state.winners) if state.ending else (pieces_key(rules, state, keys), line_key(rules, state))

    def children(state):
        for move in moves[: legal_moves(rules, state, moves)]:
            child = State()
            copy_position(rules, child, state)
            child.pieces = state.pieces
            apply_move(rules, child, move, None)
            yield child

    def lead(state):
        return state.scores[0] - state.scores[1]

    futures, seen, waiting = {}, set(), [hand.state]
    while waiting and len(seen) < POSITIONS:
        state = waiting.pop(chance.randrange(len(waiting)) if len(seen) % 8 == 0 else -1)
        if not state.ending and (whole := flattened(state).tobytes()) not in seen:
            seen.add(whole)
            waiting += (after := list(children(state)))
            future = state.turn, {(key_of(child), lead(child) - lead(state)) for child in after}
            assert futures.setdefault(key_of(state), future) == future
    return len(seen) - len(futures)


@pytest.mark.parametrize("changes", CHANGES, ids=lambda changes: ", ".join(changes.values()))
def test_each_part_of_a_position_that_matters_is_in_its_keys(changes):
    ruleset = library.game("1801-strutt").ruleset(what_if=SMALL | changes)
    assert sum(check(ruleset, seed) for seed in range(6))


@pytest.mark.parametrize("seed", range(20))
def test_the_same_holds_of_any_mixture(seed, any_rules):
    table = {"players": 4, "sides": "partners"} if seed % 3 == 0 else {"players": 2}
    pieces = ("0-0 to 3-3", "0-0 to 4-4", "1-1 to 5-5", "0-0 to 4-4", "chinese")[seed % 5]
    check(any_rules(random.Random(seed), set=pieces, **table), seed)
