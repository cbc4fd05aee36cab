"""Rules of thumb. Their weights were tuned by play across several games, and share one scale: a pip is 4."""

from domino_history.bots.inference import lacks
from domino_history.bots.state import Mind
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.line import ends_score, lay, wanted_suits
from domino_history.engine.kernel.packing import halves_of, has_bit, is_double, is_play, pips_of
from domino_history.engine.kernel.state import ANYONES, SUITS, RuleCodes, State, seat_after, side_of

LAST_RESORT = -(1 << 20)  # drawing at will, or declining an extra play
PIP, POINT, RARE_POINT = 4, 30, 120

# The tactician's: for a double; for each piece of its own and each unseen one that would then fit; for being able
# to play again; for each open suit that an opponent is known to lack, and for all of them. A partner counts against.
DOUBLE, MINE, UNSEEN, WAY_ON, LACKED, SHUT_OUT = 15, 4, -16, 28, 8, 18

# An imagined player's, who sees the imagined hands: for a double; for each piece of its own, each other and each of
# its partner's that would then fit; for leaving the next player without a move, and for leaving the partner so.
HUNCH_DOUBLE, HUNCH_MINE, HUNCH_OTHER, HUNCH_PARTNER, NEXT_STUCK, PARTNER_STUCK = 60, 10, -10, 8, 60, -20


def weight(move: int) -> int:
    return pips_of(move) if is_play(move) else LAST_RESORT


def preview(rules: RuleCodes, state: State, after: State, play: int) -> int:
    """Set out on `after` the line that a play would leave. Returns the merit of its score and of the pips shed."""
    after.ends, after.open, after.untouched, after.unfilled = state.ends, state.open, state.untouched, state.unfilled
    for end in range(state.ends):
        after.face[end], after.wants[end] = state.face[end], state.wants[end]
    lay(rules, after, play)
    total = 0 if rules.block_winner == codes.NOBODY else PIP * weight(play)
    if rules.play_scoring:
        total += ends_score(rules, after) * (RARE_POINT if rules.out_score == codes.ONE_POINT else POINT)
    return total


def merit(rules: RuleCodes, mind: Mind, move: int) -> int:
    """How the tactician likes a move."""
    if not is_play(move):
        return LAST_RESORT
    seen, (near, far) = mind.seen, halves_of(move)
    total = preview(rules, seen, mind.after, move) + DOUBLE * (near == far)
    wanted = wanted_suits(mind.after)
    whole_suit = (2 << rules.highest) - (1 << rules.lowest)
    mine = 0
    for suit in range(rules.lowest, rules.highest + 1):
        if has_bit(wanted, suit):
            held = seen.held[seen.turn * SUITS + suit]
            mine += held.bit_count() - (suit in (near, far))
            total += UNSEEN * (whole_suit & ~(held | mind.clues.laid[suit])).bit_count()
    total += MINE * mine + WAY_ON * (mine > 0)
    for seat in range(rules.players):
        if seat != seen.turn:
            useless = wanted & lacks(seen, mind.clues, seat)
            harm = LACKED * useless.bit_count() + SHUT_OUT * (useless == wanted)
            total += -harm if side_of(rules, seat) == side_of(rules, seen.turn) else harm
    return total


def hunch(rules: RuleCodes, state: State, after: State, move: int) -> int:
    """How a player in an imagined hand likes a move."""
    if not is_play(move):
        return LAST_RESORT
    total = preview(rules, state, after, move) + HUNCH_DOUBLE * is_double(move)
    following = seat_after(rules, state.turn)
    partner = seat_after(rules, following)
    held = state.held
    mine = everyones = followers = partners = 0
    for end in range(after.ends):
        suit = after.wants[end]
        mine += held[state.turn * SUITS + suit].bit_count()
        everyones += held[ANYONES + suit].bit_count()
        followers |= held[following * SUITS + suit]
        partners += held[partner * SUITS + suit].bit_count()
    total += HUNCH_MINE * mine + HUNCH_OTHER * (everyones - mine) + NEXT_STUCK * (followers == 0)
    if rules.sides < rules.players:
        total += HUNCH_PARTNER * partners + PARTNER_STUCK * (partners == 0)
    return total
