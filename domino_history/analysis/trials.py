"""The simulator's inner loop, in the kernel's style: play hands or matches, and keep running sums.

A trial is one hand or one match. It has a seed of its own and the sums are whole numbers, so the answer does not
depend on how the trials are shared out.
"""

from dataclasses import dataclass

from domino_history.bots.inference import note, note_laid, start
from domino_history.bots.policy import TACTICIAN, decide
from domino_history.bots.state import Mind, look
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.packing import DRAW, PASS, has_bit
from domino_history.engine.kernel.play import apply, begin, clear_hand, deal, due_leader
from domino_history.engine.kernel.rng import below, scramble, seed, shuffle
from domino_history.engine.kernel.scoring import margin, match_winners
from domino_history.engine.kernel.state import BLOCKED, MAX_SEATS, NO_SEAT, RuleCodes, State, side_of, zeros
from domino_history.rules import MAX_HANDS

# What is counted in a trial. The last four come once for each side, `BY_SIDE` apart.
HANDS, TURNS, CHOICES, REAL_CHOICES, BLOCKS, LEADER_WINS, TIES, PLAYED, PASSES, DRAWS, POOL, UNFINISHED = range(12)
WINS, SCORES, MARGINS, MATCH_WINS = range(12, 16)
BY_SIDE = 4
COUNTS = WINS + BY_SIDE * MAX_SEATS


@dataclass(slots=True)
class Plan:
    seed: int = 0
    matches: int = 0  # whether a trial is a whole match
    bots: list[int] = zeros(MAX_SEATS)
    watchful: int = 0  # whether any of them uses the clues


@dataclass(slots=True)
class Tally:
    """The counts of the trial in hand; and over all trials their sums, squares, and products with their `base`."""

    counts: list[int] = zeros(COUNTS)
    sums: list[int] = zeros(COUNTS)
    squares: list[int] = zeros(COUNTS)
    products: list[int] = zeros(COUNTS)


def base(count: int) -> int:
    """Choices are told for each turn, and all else for each hand."""
    return TURNS if CHOICES <= count <= REAL_CHOICES else HANDS


def run_trials(rules: RuleCodes, plan: Plan, state: State, mind: Mind, tally: Tally, first: int, stop: int) -> int:
    """Play the trials with these numbers. Returns a bound on their counts, so that an overflow can be noticed."""
    counts = tally.counts
    largest = 0
    for trial in range(first, stop):
        state.hands = state.pool = state.match_over = 0
        for side in range(rules.sides):
            state.totals[side] = 0
        while True:
            set_out(rules, plan, state, mind, trial)
            play_hand(rules, plan, state, mind, counts)
            count_hand(rules, state, counts)
            if not plan.matches or state.match_over or state.hands >= MAX_HANDS:
                break
        if plan.matches:
            count_match(rules, state, counts)
        largest |= add_up(rules, tally)
    return largest


def match_seed(number: int, trial: int) -> int:
    """The seed with which `Match` deals the same hands as a trial."""
    return scramble(scramble(number) ^ trial)


def set_out(rules: RuleCodes, plan: Plan, state: State, mind: Mind, trial: int) -> None:
    """Deal a hand. Among independent hands a lead by lot goes round instead, so that no seat is luckier."""
    if plan.matches:
        seed(state, match_seed(plan.seed, trial), state.hands)
    else:
        seed(state, plan.seed, trial)
    mind.random = scramble(state.random) | 1
    clear_hand(rules, state)
    shuffle(rules, state)
    deal(rules, state, None)
    leader = due_leader(rules, state)
    if leader == NO_SEAT:
        leader = below(state, rules.players) if plan.matches else trial % rules.players
    begin(rules, state, leader, None)
    if plan.watchful:
        start(rules, mind.clues)
        if rules.opening == codes.TURN_UP:
            note_laid(mind.clues, state.pieces[state.taken - 1])


def play_hand(rules: RuleCodes, plan: Plan, state: State, mind: Mind, counts: list[int]) -> None:
    """A turn's choices are the most legal moves at any point in it, from its first draw to a declined extra play."""
    passes = choices = real_choices = widest = last = 0
    while not state.ending:
        found = legal_moves(rules, state, mind.moves)
        bot = plan.bots[state.turn]
        if bot >= TACTICIAN and found > 1:
            look(rules, state, mind)
        move = decide(rules, mind, bot, found)
        if plan.watchful:
            note(rules, state, mind.clues, move)
        if move < PASS:
            choices += found
            real_choices += found > 1
        elif move == DRAW:
            counts[DRAWS] += 1
        elif not state.extra:
            passes += 1
            choices += 1
        if rules.free_draw | rules.extra_turn:  # only then can a turn end with fewer choices than it had
            if move == DRAW:
                widest = max(widest, found)
            elif move == PASS and state.extra:
                choices += max(0, found - last)
                real_choices += last == 1 and found > 1
            else:
                last, widest = max(widest, found), 0
                choices += last - found
                real_choices += found == 1 and last > 1
        apply(rules, state, move, None)
    counts[TURNS] += passes + state.played
    counts[PASSES] += passes
    counts[CHOICES] += choices
    counts[REAL_CHOICES] += real_choices


def count_hand(rules: RuleCodes, state: State, counts: list[int]) -> None:
    counts[HANDS] += 1
    counts[BLOCKS] += state.ending == BLOCKED
    counts[LEADER_WINS] += has_bit(state.winners, side_of(rules, state.leader))
    counts[TIES] += state.tied
    counts[PLAYED] += state.played
    counts[POOL] += state.pool
    for side in range(rules.sides):
        counts[WINS + side * BY_SIDE] += has_bit(state.winners, side)
        counts[SCORES + side * BY_SIDE] += state.scores[side]
        counts[MARGINS + side * BY_SIDE] += margin(rules, state, side)


def count_match(rules: RuleCodes, state: State, counts: list[int]) -> None:
    counts[UNFINISHED] = 1 - state.match_over
    winners = match_winners(rules, state)
    for side in range(rules.sides):
        counts[MATCH_WINS + side * BY_SIDE] = has_bit(winners, side)


def add_up(rules: RuleCodes, tally: Tally) -> int:
    """Move a trial's counts into the sums. Returns a bound on them."""
    counts = tally.counts
    used = WINS + rules.sides * BY_SIDE
    largest, hands, turns = 0, counts[HANDS], counts[TURNS]
    for index in range(used):
        count = counts[index]
        counts[index] = 0
        tally.sums[index] += count
        tally.squares[index] += count * count
        tally.products[index] += count * (turns if base(index) == TURNS else hands)
        largest |= abs(count)
    return largest
