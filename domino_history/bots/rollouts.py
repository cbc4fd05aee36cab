"""The expert: guess the hidden pieces, try every move on that guess and play to the end, and do it all again."""

from domino_history.bots.heuristics import LAST_RESORT, hunch, merit
from domino_history.bots.sampling import imagine, list_hidden
from domino_history.bots.state import Mind
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.packing import has_bit
from domino_history.engine.kernel.play import apply
from domino_history.engine.kernel.rng import below
from domino_history.engine.kernel.scoring import margin
from domino_history.engine.kernel.state import MAX_MOVES, RuleCodes, State, copy_state, side_of

# How much chance is added to an imagined player's hunch: we know our own side's ways better than theirs.
OUR_WHIM, THEIR_WHIM = 40, 120
PRIZE = 25  # what winning a hand is worth in itself, where it is scored in pips
BREADTH = 12  # the most moves weighed at once, so that a huge hand cannot make a single guess slow
DROPPED = -(1 << 60)


def ponder(rules: RuleCodes, mind: Mind, found: int) -> None:
    """Add to the worth of each move until the effort is spent. Given more effort, it goes on where it stopped."""
    if not mind.spent:
        list_hidden(rules, mind)
        shortlist(rules, mind, found)
    while mind.spent < mind.effort:
        imagine(rules, mind)
        mind.spent += mind.hidden // 2  # a guess costs about as much as this many moves
        luck = mind.random
        for index in range(found):
            if mind.worth[index] != DROPPED:
                mind.random = luck  # the same for each move, so that chance does not decide between them
                mind.worth[index] += play_out(rules, mind, mind.moves[index])


def shortlist(rules: RuleCodes, mind: Mind, found: int) -> None:
    """Start the moves that the tactician likes best at a worth of nothing, and drop any others."""
    for index in range(found):
        mind.options[index] = merit(rules, mind, mind.moves[index]) * MAX_MOVES + index
    for index in range(found):
        better = 0
        for other in range(found):
            better += mind.options[other] > mind.options[index]
        mind.worth[index] = 0 if better < BREADTH else DROPPED


def play_out(rules: RuleCodes, mind: Mind, move: int) -> int:
    state, options, side = mind.trial, mind.options, side_of(rules, mind.seen.turn)
    copy_state(state, mind.world)
    while True:
        apply(rules, state, move, None)
        mind.spent += 1
        if state.ending:
            return worth(rules, state, side)
        found = legal_moves(rules, state, options)
        move = options[0]
        if found > 1:
            whim = OUR_WHIM if side_of(rules, state.turn) == side else THEIR_WHIM
            best = 2 * LAST_RESORT
            for index in range(min(found, BREADTH)):
                option = options[index if found <= BREADTH else below(mind, found)]
                liking = hunch(rules, state, mind.after, option) + below(mind, whim)
                if liking > best:
                    best, move = liking, option


def worth(rules: RuleCodes, state: State, side: int) -> int:
    """How a hand has ended for a side: its lead in the game's own score, and something for winning hand or match."""
    prize = 0 if rules.out_score in (codes.ONE_POINT, codes.COUNTERS, codes.POOL) else PRIZE
    total = margin(rules, state, side)
    for other in range(rules.sides):
        won = prize * has_bit(state.winners, other)
        if rules.target and state.match_over and state.totals[other] >= rules.target:
            won += rules.target // 2
        total += won * (rules.sides - 1) if other == side else -won
    return total
