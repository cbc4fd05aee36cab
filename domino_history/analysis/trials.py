"""The simulator's inner loop, in the kernel's style: play hands or matches, and keep running sums.

A trial is one hand or one match. It has a seed of its own and the sums are whole numbers, so the answer does not
depend on how the trials are shared out.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from domino_history.analysis.user_bots import UserBots
from domino_history.bots.inference import record_laid, record_lead, record_move, reset
from domino_history.bots.policy import TACTICIAN, decide
from domino_history.bots.state import BotState, observe
from domino_history.engine.kernel.counting import least_sides
from domino_history.engine.kernel.leading import due_leader
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.packing import DRAW, PASS, has_bit, is_single, side_of
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.rng import below, scramble, seed
from domino_history.engine.kernel.starting import begin, clear_hand, clear_match, deal_out, shuffle_for_a_deal
from domino_history.engine.kernel.state import BLOCKED, MAX_SEATS, NO_SEAT, RuleCodes, State, zeros
from domino_history.engine.kernel.totals import margin, match_winners
from domino_history.rules import MAX_HANDS

# What is counted in a trial. The last four come once for each side, `BY_SIDE` apart.
HANDS, TURNS, CHOICES, REAL_CHOICES, BLOCKS, LEADER_WINS, TIES, PLAYED, PASSES, DRAWS, POOL, UNFINISHED = range(12)
DISCARDED, WINS, SCORES, MARGINS, MATCH_WINS = range(12, 17)
BY_SIDE = 4
COUNTS = WINS + BY_SIDE * MAX_SEATS
ROW = 3 + COUNTS

Users = UserBots | None  # compiled code is given None, and leaves out all that is done for them


@dataclass(slots=True)
class Settings:
    """What is the same for every trial of a run."""

    seed: int = 0
    matches: int = 0  # whether a trial is a whole match
    policies: list[int] = zeros(MAX_SEATS)  # by seat
    bot_seed: int = 0  # changes the bots' random numbers, and not the deals
    infers: int = 0  # whether any of them uses `inference`
    wins_by_score: int = 0  # whether a hand counts as won by the side that scores best in it, and not by its winners
    keeps_rows: int = 0


@dataclass(slots=True)
class Tally:
    """The current trial's counts; and over all trials their sums, squares, and products with their `denominator`."""

    counts: list[int] = zeros(COUNTS)
    sums: list[int] = zeros(COUNTS)
    squares: list[int] = zeros(COUNTS)
    products: list[int] = zeros(COUNTS)


@dataclass(slots=True)
class Rows:
    """For each of `count` hands, `ROW` numbers: its trial, ending and leader, and the trial's counts so far."""

    count: int = 0
    cells: list[int] = zeros(MAX_HANDS * ROW)


def denominator(count: int) -> int:
    """Choices are averaged over turns, and all else over hands."""
    return TURNS if CHOICES <= count <= REAL_CHOICES else HANDS


def run_trials(
    rules: RuleCodes,
    settings: Settings,
    state: State,
    bot: BotState,
    users: Users,
    tally: Tally,
    rows: Rows | None,
    first: int,
    stop: int,
) -> int:
    """Play the trials with these numbers. Returns a bound on their counts, so that an overflow can be noticed."""
    counts = tally.counts
    largest = 0
    for trial in range(first, stop):
        clear_match(rules, state)
        while True:
            start_hand(rules, settings, state, bot, users, trial)
            play_hand(rules, settings, state, bot, users, counts)
            count_hand(rules, settings, state, counts)
            if rows is not None and settings.keeps_rows:
                add_row(rules, state, counts, rows, trial)
            if not settings.matches or state.match_over or state.hands >= MAX_HANDS:
                break
        if settings.matches:
            count_match(rules, state, counts)
        largest |= add_up(rules, tally)
    return largest


def run_trials_by_hand(
    rules: RuleCodes, settings: Settings, state: State, bot: BotState, users: Users, tally: Tally, batch: range
) -> Iterator[None]:
    """As `run_trials`, but pausing at each hand, since a match may have a thousand. It is never compiled."""
    for trial in batch:
        clear_match(rules, state)
        for _ in range(MAX_HANDS if settings.matches else 1):
            start_hand(rules, settings, state, bot, users, trial)
            play_hand(rules, settings, state, bot, users, tally.counts)
            count_hand(rules, settings, state, tally.counts)
            yield
            if state.match_over:
                break
        if settings.matches:
            count_match(rules, state, tally.counts)
        add_up(rules, tally)


def match_seed(number: int, trial: int) -> int:
    """The seed with which `Match` deals the same hands as a trial."""
    return scramble(scramble(number) ^ trial)


def start_hand(rules: RuleCodes, settings: Settings, state: State, bot: BotState, users: Users, trial: int) -> None:
    """Deal a hand. Among independent hands a lead by lot goes round instead, so that no seat is luckier."""
    if settings.matches:
        seed(state, match_seed(settings.seed, trial), state.hands)
    else:
        seed(state, settings.seed, trial)
    bot.random = scramble(state.random ^ settings.bot_seed) | 1
    clear_hand(rules, state)
    shuffle_for_a_deal(rules, state)
    deal_out(rules, state, None)
    leader = due_leader(rules, state)
    if leader == NO_SEAT:
        leader = below(state, rules.players) if settings.matches else trial % rules.players
    if users is not None:
        users.start_hand(state, leader, trial)
    begin(rules, state, leader, None)
    if settings.infers:
        reset(rules, state, bot.knowledge)
        record_lead(rules, state, bot.knowledge)
        if state.num_ends:  # a piece was turned up
            record_laid(bot.knowledge, state.pieces[state.next_in_stock - 1])


def play_hand(
    rules: RuleCodes, settings: Settings, state: State, bot: BotState, users: Users, counts: list[int]
) -> None:
    """Play to the end, and count the turns. A turn's choices are the most legal moves at any point in it."""
    passes = choices = real_choices = widest = last = 0
    while not state.ending:
        move_count = legal_moves(rules, state, bot.moves)
        policy = settings.policies[state.turn]
        if policy >= TACTICIAN and move_count > 1:
            observe(rules, state, bot)
        move = decide(rules, bot, policy, move_count)
        if users is not None:
            move = users.play(move)
        if settings.infers:
            record_move(rules, state, bot.knowledge, move)
        if move < PASS:
            choices += move_count
            real_choices += move_count > 1
        elif move == DRAW:
            counts[DRAWS] += 1
        elif not state.extra_ends:
            passes += 1
            choices += 1
        if rules.free_draw | rules.extra_turn:  # only then can a turn end with fewer choices than it had
            if move == DRAW:
                widest = max(widest, move_count)
            elif move == PASS and state.extra_ends:
                choices += max(0, move_count - last)
                real_choices += last == 1 and move_count > 1
            else:
                last, widest = max(widest, move_count), 0
                choices += last - move_count
                real_choices += move_count == 1 and last > 1
        apply_move(rules, state, move, None)
    counts[TURNS] += passes + state.played + state.extras.discard_count
    counts[DISCARDED] += state.extras.discard_count
    counts[PASSES] += passes
    counts[CHOICES] += choices
    counts[REAL_CHOICES] += real_choices


def count_hand(rules: RuleCodes, settings: Settings, state: State, counts: list[int]) -> None:
    winners = state.winners
    if settings.wins_by_score:
        winners = least_sides(rules, state.scores, (1 << rules.sides) - 1, -rules.sign)
        winners *= is_single(winners)
    counts[HANDS] += 1
    counts[BLOCKS] += state.ending == BLOCKED
    counts[LEADER_WINS] += has_bit(winners, side_of(rules, state.leader))
    counts[TIES] += state.tied
    counts[PLAYED] += state.played
    counts[POOL] += state.pool
    for side in range(rules.sides):
        counts[WINS + side * BY_SIDE] += has_bit(winners, side)
        counts[SCORES + side * BY_SIDE] += state.scores[side]
        counts[MARGINS + side * BY_SIDE] += margin(rules, state, side)


def add_row(rules: RuleCodes, state: State, counts: list[int], rows: Rows, trial: int) -> None:
    first = rows.count * ROW
    rows.cells[first], rows.cells[first + 1], rows.cells[first + 2] = trial, state.ending, state.leader
    for index in range(WINS + rules.sides * BY_SIDE):
        rows.cells[first + 3 + index] = counts[index]
    rows.count += 1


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
        tally.products[index] += count * (turns if denominator(index) == TURNS else hands)
        largest |= abs(count)
    return largest
