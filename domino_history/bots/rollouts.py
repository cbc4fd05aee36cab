"""The expert, by determinized Monte Carlo: deal the hidden pieces at random, play out each move, and do it again."""

from collections.abc import Callable

from domino_history.bots.heuristics import LAST_RESORT, aim, rollout_score, score_moves
from domino_history.bots.sampling import determinize, list_hidden
from domino_history.bots.state import BotState
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.packing import has_bit, side_of
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.rng import below
from domino_history.engine.kernel.state import MAX_MOVES, RuleCodes, State, copy_position
from domino_history.engine.kernel.totals import margin, match_winners

# The most that is added at random to a `rollout_score`: we know our own side's ways better than theirs.
OUR_NOISE, THEIR_NOISE = 40, 120
WIN_BONUS = 25  # what winning a hand is worth in itself, where the winner scores pips
BREADTH = 12  # the most moves compared at once, so that holding many pieces cannot make a sample slow
DROPPED = -(1 << 60)

# With more pieces than this, or with trains, a hand is too long and too much a matter of luck for the effort to settle
# many moves, so fewer are compared.
LONG_HAND, LONG_BREADTH = 45, 4
PRIOR_PERCENT = 15  # each point of the tactician's counts as this much of one sample's usual difference between moves

#: Says whether the time is up. Compiled code is given None, and leaves out the asking.
Timer = Callable[[], bool] | None


def run_rollouts(rules: RuleCodes, bot: BotState, move_count: int, is_late: Timer) -> None:
    """Give each move a value, by sampling until the effort is spent or the time is up."""
    list_hidden(rules, bot)
    score_moves(rules, bot, move_count)
    shortlist(bot, move_count, LONG_BREADTH if is_long(rules) else BREADTH)
    spread = compared = 0
    while bot.work_done < bot.effort and try_a_sample(rules, bot, move_count, is_late):
        for index in range(move_count):
            if bot.values[index] != DROPPED:
                bot.values[index] += bot.utilities[index]
                spread += abs(bot.utilities[index] - bot.utilities[bot.favourite])
                compared += index != bot.favourite
    if is_long(rules) or bot.work_done < bot.effort:
        add_prior(bot, move_count, 1 + PRIOR_PERCENT * spread // max(compared, 1))


def is_long(rules: RuleCodes) -> bool:
    return rules.size > LONG_HAND or rules.trains != 0


def shortlist(bot: BotState, move_count: int, breadth: int) -> None:
    """Start the moves that the tactician likes best at a value of 0, and drop any others."""
    for index in range(move_count):
        bot.options[index] = bot.scores[index] * MAX_MOVES + index
    for index in range(move_count):
        better = 0
        for other in range(move_count):
            better += bot.options[other] > bot.options[index]
        bot.values[index] = 0 if better < breadth else DROPPED
        if not better:
            bot.favourite = index


def add_prior(bot: BotState, move_count: int, weight: int) -> None:
    """Add in the tactician's scores, in hundredths. A few samples alone would choose much worse than those do."""
    for index in range(move_count):
        if bot.values[index] != DROPPED:
            bot.values[index] = bot.values[index] * 100 + bot.scores[index] * weight


def try_a_sample(rules: RuleCodes, bot: BotState, move_count: int, is_late: Timer) -> bool:
    """Play out each move that is not dropped on one deal of the hidden pieces. Returns whether there was time."""
    if is_late is not None and is_late():
        return False
    work = next_sample(rules, bot)
    rng_state, side = bot.random, side_of(rules, bot.visible.turn)
    for index in range(move_count):
        if bot.values[index] != DROPPED:
            bot.random = rng_state  # the same for each move, so that chance does not decide between them
            work += rollout(rules, bot, bot.moves[index], is_late)
            if not bot.rollout.ending:
                return False
            bot.utilities[index] = utility(rules, bot.rollout, side)
    bot.work_done += work
    return True


def next_sample(rules: RuleCodes, bot: BotState) -> int:
    """Deal the hidden pieces afresh for the rollouts. Returns about how many moves that costs as much as."""
    determinize(rules, bot)
    for index in range(bot.sampled.next_in_stock, rules.size):
        bot.rollout.pieces[index] = bot.sampled.pieces[index]
    return bot.hidden_count // 2


def rollout(rules: RuleCodes, bot: BotState, move: int, is_late: Timer) -> int:
    """Make a move in the sample, and play on until the hand ends or the time is up. Returns how many moves it made."""
    state, options, side = bot.rollout, bot.options, side_of(rules, bot.visible.turn)
    copy_position(rules, state, bot.sampled)
    made = 0
    while True:
        apply_move(rules, state, move, None)
        made += 1
        if state.ending:
            return made
        move_count = legal_moves(rules, state, options)
        move = options[0]
        if move_count > 1:
            if is_late is not None and is_late():
                return made
            move = rollout_move(rules, bot, move_count, side)


def rollout_move(rules: RuleCodes, bot: BotState, move_count: int, side: int) -> int:
    """Which of `bot.options` the player to move in the rollout makes. `side` is the one that is thinking."""
    state, options = bot.rollout, bot.options
    noise = OUR_NOISE if side_of(rules, state.turn) == side else THEIR_NOISE
    best, move = 2 * LAST_RESORT, options[0]
    for index in range(min(move_count, BREADTH)):
        option = options[index if move_count <= BREADTH else below(bot, move_count)]
        score = rollout_score(rules, state, bot.preview, option) + below(bot, noise)
        if score > best:
            best, move = score, option
    return move


def utility(rules: RuleCodes, state: State, side: int) -> int:
    """How a hand has ended for a side: its lead in the game's own score, and something for winning hand or match."""
    scores_pips = rules.out_score in (codes.OTHERS_PIPS, codes.DIFFERENCE, codes.ALL_PIPS)
    bonus = WIN_BONUS // rules.round_unit * aim(rules) if scores_pips else 0
    total = margin(rules, state, side)
    for other in range(rules.sides):
        won = bonus * has_bit(state.winners, other)
        if rules.target and state.match_over and is_home(rules, state, other):
            won += rules.target // 2
        total += won * (rules.sides - 1) if other == side else -won
    return total


def is_home(rules: RuleCodes, state: State, side: int) -> bool:
    """At the end of a match for points: whether a side has reached the target, or is lowest where that wins."""
    return state.totals[side] >= rules.target if rules.sign > 0 else has_bit(match_winners(rules, state), side) != 0
