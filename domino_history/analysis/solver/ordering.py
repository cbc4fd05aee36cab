"""Which move the search tries first. These guesses affect only its speed, and were tuned by counting nodes."""

from domino_history.engine.kernel import codes
from domino_history.engine.kernel.packing import (
    DRAW,
    halves_of,
    is_discard,
    is_play,
    piece_of,
    unpack_play,
    without_end,
)
from domino_history.engine.kernel.state import NO_SUIT, SUITS, RuleCodes, State, seat_after


def ordering_score(rules: RuleCodes, state: State, move: int, deal: list[int]) -> int:
    """Leave the other side few replies, and then shed the most pips."""
    if move == DRAW:  # drawing at will is strong when the stock is known: the more so early, and for a light piece
        high, low = halves_of(deal[state.next_in_stock])
        return 6 * (rules.drawable - state.next_in_stock) - 3 * (high + low) - 1
    if not is_play(move):
        return -rules.worth[without_end(move)] if is_discard(move) else -1
    end, near, far = unpack_play(move)
    opened, following = abs(rules.match_sum - far) % NO_SUIT, seat_after(rules, state.turn)
    if rules.trains or rules.cover:  # with so many ends there is always a reply, so it is better to keep one's own
        return rules.worth[piece_of(move)] + 16 * (near == far) + 4 * plays(state, state.turn, opened, opened)
    other = opened if rules.ends == codes.ONE else state.wants[end ^ 1] if end ^ 1 < state.num_ends else near
    score = near + far - 32 * plays(state, following, opened, other)
    if rules.players == 2:
        return score + 8 * plays(state, state.turn, opened, other)
    next_opponent = seat_after(rules, seat_after(rules, following))
    return score + 16 * ((near == far) - plays(state, next_opponent, opened, other))


def plays(state: State, seat: int, suit: int, other: int) -> int:
    """How many plays a seat has in two suits, which may be the same."""
    return state.held[seat * SUITS + suit].bit_count() + state.held[seat * SUITS + other].bit_count() * (other != suit)
