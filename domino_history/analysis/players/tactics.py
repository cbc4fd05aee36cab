"""Rules of thumb. Their weights were tuned by play, across the archive's games."""

from domino_history.analysis.players.clues import lacks
from domino_history.analysis.players.mind import Mind
from domino_history.engine.kernel import word
from domino_history.engine.kernel.line import ends_score, lay, wanted_suits
from domino_history.engine.kernel.state import PASS, SUITS, Rules, Table

LAST_RESORT = -(1 << 20)  # drawing at will, or declining an extra play


def weight(move: int) -> int:
    return (move >> 4 & 15) + (move & 15) if move < PASS else LAST_RESORT


def pips_matter(rules: Rules) -> bool:
    return rules.block_winner != word.NOBODY


def preview(rules: Rules, table: Table, after: Table, play: int) -> int:
    """Set out on `after` the line that a play would leave. Returns what it scores."""
    after.ends, after.open, after.untouched, after.unfilled = table.ends, table.open, table.untouched, table.unfilled
    for end in range(table.ends):
        after.face[end], after.wants[end] = table.face[end], table.wants[end]
    lay(rules, after, play >> 8, play >> 4 & 15, play & 15)
    return ends_score(rules, after) if rules.play_scoring else 0


def point(rules: Rules, mind: Mind) -> int:
    """The merit of a point scored in play, which counts for more where the hand itself is worth only one."""
    return mind.w[0] if rules.out_score == word.ONE_POINT else mind.w[0] // 4


def merit(rules: Rules, mind: Mind, move: int) -> int:
    """How the tactician likes a move."""
    if move >= PASS:
        return LAST_RESORT
    seen, after, w = mind.seen, mind.after, mind.w
    near, far = move >> 4 & 15, move & 15
    total = preview(rules, seen, after, move) * point(rules, mind)
    total += (near + far) * w[1] * pips_matter(rules) + (near == far) * w[2]
    wanted = wanted_suits(after)
    whole_suit = (2 << rules.highest) - (1 << rules.lowest)
    mine = 0
    for suit in range(rules.lowest, rules.highest + 1):
        played = (suit == near) << far | (suit == far) << near
        kept = seen.held[seen.turn * SUITS + suit] & ~played
        total += w[9] * (kept != 0)
        if wanted >> suit & 1:
            mine += kept.bit_count()
            total -= w[8] * (whole_suit & ~(kept | played | mind.clues.laid[suit])).bit_count()
    total += w[3] * mine + w[4] * (mine != 0)
    for seat in range(rules.players):
        if seat != seen.turn:
            useless = wanted & lacks(seen, mind.clues, seat)
            harm = w[6] * useless.bit_count() + w[5] * (useless == wanted)
            total += harm if (seat - seen.turn) % rules.sides else -harm * w[7] // 16
    return total


def instinct(rules: Rules, mind: Mind, table: Table, move: int) -> int:
    """A quicker opinion, for the moves of an imagined hand."""
    if move >= PASS:
        return LAST_RESORT
    w = mind.w
    near, far = move >> 4 & 15, move & 15
    held = table.held
    total = (near + far) * w[10] * pips_matter(rules) + (near == far) * w[11]
    if not rules.match_sum:
        total += (
            w[12] * held[table.turn * SUITS + far].bit_count() + w[14] * held[table.turn * SUITS + near].bit_count()
        )
        following = table.turn + 1 if table.turn + 1 < rules.players else 0
        total += w[13] * (held[following * SUITS + far] == 0) - w[15] * (held[following * SUITS + near] == 0)
    if rules.play_scoring:
        total += preview(rules, table, mind.after, move) * point(rules, mind)
    return total
