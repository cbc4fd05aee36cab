"""The least and the most that the rules allow for each of the simulator's counts.

A bound may be loose, but is never passed. So where the two are equal, the rules make the count constant.
"""

from typing import NamedTuple

from domino_history.analysis import trials
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.state import RuleCodes
from domino_history.rules import MAX_HANDS


class Bounds(NamedTuple):
    least: float
    most: float


NEVER, ALWAYS, SHARE = Bounds(0, 0), Bounds(1, 1), Bounds(0, 1)


def bounds(rules: RuleCodes, hands: float = 1) -> dict[int, Bounds]:
    """For a hand, a turn or a match, whichever each count is of. The pool may have grown for this many `hands`."""
    dealt, turned_up = rules.players * rules.hand_size, rules.opening == codes.TURN_UP
    stock = max(0, rules.drawable - dealt - turned_up)
    plays = dealt + stock - (rules.players - 1)  # all but one player are left with a piece
    passes = plays * (rules.players - 1)
    ends = 4 if rules.ends else 2
    choices = (rules.hand_size + stock) * ends * (2 if rules.wild_multiple else 1) + 1
    pool = _unclaimed(rules, dealt + stock)
    scores = _scores(rules, plays, ends, pool * (hands - 1))
    margin = (scores.most - scores.least) * (rules.sides - 1)
    fixed_length = not rules.target and not (pool and rules.last_pool == codes.PLAY_ON)
    shortest = min(rules.hands, MAX_HANDS) if not rules.target else 1
    by_pips = rules.out_winner == codes.LIGHTER_SIDE or rules.block_winner != codes.NOBODY
    found = {
        trials.BLOCKS: SHARE,
        trials.LEADER_WINS: SHARE,
        trials.TIES: SHARE if by_pips else NEVER,
        trials.PLAYED: Bounds(0 if turned_up else 1, plays),
        trials.PASSES: Bounds(0, passes),
        trials.DRAWS: Bounds(0, stock),
        trials.TURNS: Bounds(0 if turned_up else 1, plays + passes),
        trials.CHOICES: Bounds(1, choices),
        trials.REAL_CHOICES: SHARE,
        trials.POOL: Bounds(0, pool * hands),
        trials.WINS: SHARE,
        trials.SCORES: scores,
        trials.MARGINS: Bounds(-margin, margin),
        trials.HANDS: Bounds(shortest, shortest if fixed_length else MAX_HANDS),
        trials.UNFINISHED: ALWAYS if not rules.target and rules.hands > MAX_HANDS else NEVER if fixed_length else SHARE,
        trials.MATCH_WINS: SHARE,
    }
    if rules.hand_size == 1 and not turned_up:  # the leader goes out at once
        found |= dict.fromkeys((trials.BLOCKS, trials.PASSES, trials.DRAWS, trials.REAL_CHOICES), NEVER)
        found |= dict.fromkeys((trials.PLAYED, trials.TURNS, trials.CHOICES), ALWAYS)
        if rules.out_winner == codes.PLAYER:
            found |= {trials.LEADER_WINS: ALWAYS, trials.TIES: NEVER, trials.POOL: NEVER}
    return found


def _unclaimed(rules: RuleCodes, held: int) -> int:
    """The most that a hand can add to the pool and leave there. A single winner always empties it."""
    pays = rules.block_score == codes.COUNTERS or (
        rules.out_score == codes.COUNTERS and rules.out_winner == codes.LIGHTER_SIDE
    )
    return rules.stake_each * rules.players + held * pays


def _scores(rules: RuleCodes, plays: int, ends: int, carried: float) -> Bounds:
    """Of one side in a hand, with so much carried over in the pool."""
    ways = {rules.out_score, rules.block_score}
    counters = rules.stake_each * rules.players + rules.size * (codes.COUNTERS in ways)
    points = int(codes.ONE_POINT in ways)
    if ways - {codes.ONE_POINT, codes.COUNTERS, codes.POOL}:
        points = rules.size * (rules.lowest + rules.highest) + rules.round_to  # every pip in the set
    if rules.play_scoring:  # a double shows twice its number, and a total may score both as threes and as fives
        points += plays * (3 if rules.play_scoring == codes.EQUAL_ENDS else ends * rules.highest * 4)
    return Bounds(-counters, points + counters + carried)
