"""The two numbers by which the transposition table knows a position: one for the pieces held, one for all else."""

from collections import Counter

from domino_history.engine.kernel import codes
from domino_history.engine.kernel.ends import must_begin_own_train
from domino_history.engine.kernel.holding import copies_held
from domino_history.engine.kernel.line import train_of
from domino_history.engine.kernel.packing import PIECE_CODES, end_of, halves_of, has_bit, pack_piece, without_end
from domino_history.engine.kernel.rng import product, scramble
from domino_history.engine.kernel.state import LINE, MAX_PIECES, RuleCodes, State

KEY_BITS = 62  # so that the sum of two does not overflow
KEY_MASK = (1 << KEY_BITS) - 1


def zobrist_keys(rules: RuleCodes) -> list[int]:
    """A key for each seat and piece, at its `key_index`: bits of its own while they last, then random bits.

    The keys of the pieces held are added up, since by exclusive or a pair of twins would cancel.
    """
    keys, bit = [0] * (rules.players * PIECE_CODES), 0
    for piece, copies in Counter(rules.pieces[: rules.size]).items():
        high, low = halves_of(piece)
        for seat in range(rules.players):
            key = 1 << bit if bit + copies <= KEY_BITS else scramble(bit) & KEY_MASK
            keys[key_index(seat, piece)] = keys[key_index(seat, pack_piece(low, high))] = key
            if rules.drawable or copies > 1 or seat == rules.players - 1:  # or else only one seat can ever hold it
                bit += copies
    return keys


def pieces_key(rules: RuleCodes, state: State, keys: list[int]) -> int:
    """From the `zobrist_keys`. The search keeps it up to date, move by move."""
    key = 0
    for seat in range(rules.players):
        for high in range(rules.lowest, rules.highest + 1):
            for low in range(rules.lowest, high + 1):
                held = copies_held(rules, state, seat, high, low)
                key = key + (held * keys[key_index(seat, pack_piece(high, low))] & KEY_MASK) & KEY_MASK
    return key


def key_index(seat: int, play: int) -> int:
    return seat * PIECE_CODES + without_end(play)


def line_key(rules: RuleCodes, state: State) -> int:
    """The turn, the stock and the ends, in one number. Which end is which makes no difference."""
    key = state.next_in_stock << 4 | state.turn
    if rules.most_draws < MAX_PIECES:
        key |= state.drawn << 12
    if rules.block_winner in (codes.BLOCKER_OR_PREVIOUS, codes.BLOCKER_OR_NEXT):
        key |= state.last_player << 17
    if rules.branches:
        key = branches_key(rules, state, key)
    elif state.num_ends:
        a, b = end_key(rules, state, 0), end_key(rules, state, 1)
        key |= (min(a, b) << 11 | max(a, b)) << 21
    return extras_key(rules, state, key) if rules.extras or rules.reset else key


def end_key(rules: RuleCodes, state: State, end: int) -> int:
    if not rules.branches | rules.play_scoring | rules.extra_turn:
        return state.face[end] + 1
    is_alone = state.untouched == LINE and (rules.play_scoring != 0 or rules.ends == codes.SPINNER_SIDES_FIRST)
    flags = has_bit(state.extra_ends, end) << 2 | has_bit(state.unfilled, end) << 1 | is_alone
    return (state.face[end] + 1) << 3 | flags


def branches_key(rules: RuleCodes, state: State, key: int) -> int:
    """There is no room for so many ends side by side, so each is hashed, and they are added up."""
    key = scramble(key << 1 | (state.branches.first_double > 0)) & KEY_MASK
    for end in range(state.num_ends):
        train = train_of(rules, state, end) << 2 | has_bit(state.branches.private, end) << 1
        train |= end < rules.players and must_begin_own_train(rules, state, end)
        key = key + (scramble(end_key(rules, state, end) << 8 | train | 1 << 40) & KEY_MASK) & KEY_MASK
    return key


def extras_key(rules: RuleCodes, state: State, key: int) -> int:
    """Hash in the discards, and what the bonuses and an exact target depend on."""
    extras, discarded = state.extras, 0
    for index in range(extras.discard_count):
        discard = extras.discards[index]
        if rules.tie == codes.LIGHTEST_PIECE or rules.cover or rules.extra_turn or rules.first_ends > 2:
            term = scramble(discard)
        else:  # only their worth and their number matter, so other discards with the same sums are the same position
            term = product(rules.worth[without_end(discard)] << 8 | 1, scramble(end_of(discard)))
        discarded = discarded + (term & KEY_MASK) & KEY_MASK
    key = scramble(key) ^ discarded
    if rules.pass_bonus | rules.all_pass_bonus | rules.first_pass_bonus | rules.first_pass_double_bonus:
        key = scramble(key) ^ (
            extras.passes << 17 | extras.passed << 5 | state.last_player << 1 | extras.is_first_piece
        )
    if rules.exact or rules.reset or rules.first_score:
        key = scramble(key) ^ (state.totals[0] & 0xFFFFFF) << 24 ^ state.totals[1] & 0xFFFFFF
    return key
