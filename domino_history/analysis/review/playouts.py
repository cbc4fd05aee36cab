"""The expert's rollouts, with a tally of what happens in them. In the kernel's style, so that it can be compiled."""

from dataclasses import dataclass

from domino_history.bots.rollouts import BREADTH, next_sample, rollout_move
from domino_history.bots.state import BotState
from domino_history.engine.kernel.ends import ends_score
from domino_history.engine.kernel.holding import holds
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.packing import (
    PASS,
    PIECE_CODES,
    halves_of,
    has_bit,
    is_play,
    pack_piece,
    piece_of,
    side_of,
)
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.state import BLOCKED, MAX_SEATS, SUITS, RuleCodes, copy_position, zeros
from domino_history.engine.kernel.totals import margin

# What is measured in a rollout: the side's `margin`; whether it won; whether the hand was blocked; what the others
# scored before the seat's next play, and what that play scored; whether the seat was left with the rival move's piece,
# and that piece's worth; and then, for each seat, in how many turns it had nothing to lay.
MARGIN, WON, BLOCKS, REPLY, NEXT_PLAY, STRANDED, STRANDED_WORTH, STUCK = range(8)
MEASURES = STUCK + MAX_SEATS


@dataclass(slots=True)
class Tally:
    moves: list[int] = zeros(BREADTH)  # those that are compared
    move_count: int = 0
    is_duel: int = 0  # whether there are just two, to be measured in every way; otherwise the samples are counted
    samples: int = 0
    margins: list[int] = zeros(BREADTH)  # for each move, summed over the samples
    # In how many samples each seat held each piece, and something of each suit.
    pieces: list[int] = zeros(MAX_SEATS * PIECE_CODES)
    suits: list[int] = zeros(MAX_SEATS * SUITS)
    # Each measure for the first move of a duel and then for the second: in the latest sample, and summed.
    latest: list[int] = zeros(2 * MEASURES)
    sums: list[int] = zeros(2 * MEASURES)
    # The differences between the two: squared, and times the difference in the margin.
    squares: list[int] = zeros(MEASURES)
    products: list[int] = zeros(MEASURES)
    lowest: int = 1 << 60  # of any margin in the duel
    highest: int = -(1 << 60)


def play_samples(rules: RuleCodes, bot: BotState, tally: Tally, count: int) -> int:
    """Play out each of the moves on so many deals, which owe nothing to earlier ones. Returns the work, in moves."""
    bot.work_done = 0
    for _ in range(count):
        bot.work_done += next_sample(rules, bot) + 1
        rng_state = bot.random
        for index in range(tally.move_count):
            bot.random = rng_state  # the same for each move, so that chance does not decide between them
            bot.work_done += play_out(rules, bot, tally, index)
        tally.samples += 1
        if tally.is_duel:
            add_duel(rules, tally)
        else:
            add_holdings(rules, bot, tally)
    return bot.work_done


def play_out(rules: RuleCodes, bot: BotState, tally: Tally, index: int) -> int:
    """Make one of the moves in the sample, play on to the end, and measure it all. Returns how many moves it made."""
    state, options, latest, first = bot.rollout, bot.options, tally.latest, index * MEASURES * tally.is_duel
    seat = bot.visible.turn
    side = side_of(rules, seat)
    copy_position(rules, state, bot.sampled)
    for measure in range(STUCK + rules.players):
        latest[first + measure] = 0
    apply_move(rules, state, tally.moves[index], None)
    made, is_early = 1, rules.play_scoring != 0
    while not state.ending:
        turn, move_count = state.turn, legal_moves(rules, state, options)
        if not (is_play(options[0]) or state.drawn or state.extra_ends):
            latest[first + STUCK + turn] += 1
        move = rollout_move(rules, bot, move_count, side) if move_count > 1 else options[0]
        before = state.scores[side_of(rules, turn)] if is_early else 0
        apply_move(rules, state, move, None)
        made += 1
        if is_early and is_play(move):
            # Less than the ends show, if the rules void the points; and no more, if the hand is scored too.
            points = max(0, min(ends_score(rules, state), state.scores[side_of(rules, turn)] - before))
            if turn == seat:
                latest[first + NEXT_PLAY], is_early = points, False
            elif side_of(rules, turn) != side:
                latest[first + REPLY] += points
    latest[first + MARGIN] = result = margin(rules, state, side)
    tally.margins[index] += result
    if tally.is_duel:
        latest[first + WON] = has_bit(state.winners, side)
        latest[first + BLOCKS] = 1 if state.ending == BLOCKED else 0
        rival = tally.moves[1 - index]
        near, far = halves_of(rival)
        if rival < PASS and holds(state, seat, near, far):
            latest[first + STRANDED], latest[first + STRANDED_WORTH] = 1, rules.worth[piece_of(rival)]
    return made


def add_duel(rules: RuleCodes, tally: Tally) -> None:
    latest = tally.latest
    one, other = latest[MARGIN], latest[MEASURES + MARGIN]
    tally.lowest, tally.highest = min(tally.lowest, one, other), max(tally.highest, one, other)
    for measure in range(STUCK + rules.players):
        tally.sums[measure] += latest[measure]
        tally.sums[MEASURES + measure] += latest[MEASURES + measure]
        difference = latest[measure] - latest[MEASURES + measure]
        tally.squares[measure] += difference * difference
        tally.products[measure] += difference * (one - other)


def add_holdings(rules: RuleCodes, bot: BotState, tally: Tally) -> None:
    for seat in range(rules.players):
        for high in range(rules.lowest, rules.highest + 1):
            held = bot.sampled.held[seat * SUITS + high]
            tally.suits[seat * SUITS + high] += 1 if held else 0
            held &= (2 << high) - 1
            while held:
                low = held.bit_length() - 1
                held ^= 1 << low
                tally.pieces[seat * PIECE_CODES + pack_piece(high, low)] += 1
