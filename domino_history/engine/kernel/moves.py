"""Which moves are allowed, and why another is not."""

from domino_history.engine.kernel import codes
from domino_history.engine.kernel.holding import holds, opening_piece, wild_halves
from domino_history.engine.kernel.packing import DRAW, PASS, add_plays, has_bit, is_play, pack_play, unpack_play
from domino_history.engine.kernel.state import MAX_MOVES, SUITS, RuleCodes, State

#: Each reason for which a move may be refused, with the rule that it breaks.
REFUSALS = {
    "over": "", "not-held": "", "must-open": "opening", "wrong-opening": "opening", "no-such-end": "ends",
    "fill-the-cross": "ends", "add-to-the-double": "extra-turn", "no-match": "matching", "must-play": "stuck",
    "must-draw": "stuck", "no-drawing": "stuck", "reserve": "reserve", "no-free-draw": "free-draw",
}  # fmt: skip


def legal_moves(rules: RuleCodes, state: State, moves: list[int]) -> int:
    """Write the distinct choices into `moves`, and return how many. Of like ends, the first stands for all."""
    if not state.num_ends:
        return openings(rules, state, moves)
    found = seen = 0
    allowed, own = state.extra_ends or state.open_ends, state.turn * SUITS
    for end in range(state.num_ends):
        face, wanted = state.face[end], state.wants[end]
        usable = allowed >> end & ~(seen >> face) & 1  # arithmetic, because a branch here is too often mispredicted
        seen |= usable << face
        found = add_plays(moves, found, end, wanted, state.held[own + wanted] * usable)
        if rules.wild_multiple and usable:
            for near in range(rules.lowest, rules.highest + 1):
                if near != wanted:
                    found = add_plays(moves, found, end, near, wild_halves(rules, state, state.turn, near))
    if state.extra_ends:
        moves[found] = PASS
    elif state.next_in_stock < rules.drawable and (rules.free_draw or not found):
        moves[found] = DRAW
    elif not found:
        moves[found] = PASS
    else:
        return found
    return found + 1


def openings(rules: RuleCodes, state: State, moves: list[int]) -> int:
    """As `legal_moves`, for the first piece."""
    if rules.opening == codes.HIGHEST_DOUBLE:
        moves[0] = opening_piece(rules, state, state.turn)
        return 1
    found = 0
    for high in range(rules.lowest, rules.highest + 1):
        found = add_plays(moves, found, 0, high, state.held[state.turn * SUITS + high] & (2 << high) - 1)
    return found


def canonical_move(state: State, move: int) -> int:
    """A move as `legal_moves` would list it: at the first of the ends that are alike, or opening high half first."""
    if not is_play(move):
        return move
    end, near, far = unpack_play(move)
    if not state.num_ends:
        return pack_play(end, max(near, far), min(near, far))
    allowed = state.extra_ends or state.open_ends
    for other in range(end):
        if has_bit(allowed, end) and has_bit(allowed, other) and state.face[other] == state.face[end]:
            return pack_play(other, near, far)
    return move


def refusal(rules: RuleCodes, state: State, move: int) -> str | None:
    """Which of the `REFUSALS` applies to a move, or None. `legal_moves` decides; this only finds the reason."""
    if state.ending:
        return "over"
    buffer = [0] * MAX_MOVES
    legal = buffer[: legal_moves(rules, state, buffer)]
    if canonical_move(state, move) in legal:
        return None
    end, near, far = unpack_play(move)
    if is_play(move) and not holds(state, state.turn, near, far):
        return "not-held"
    if not state.num_ends:
        return "wrong-opening" if is_play(move) else "must-open"
    if move == PASS:
        return "must-draw" if legal == [DRAW] else "must-play"
    if is_play(move) and end >= state.num_ends:
        return "no-such-end"
    if state.extra_ends and (move == DRAW or not has_bit(state.extra_ends, end)):
        return "add-to-the-double"
    if move == DRAW:
        return (
            "no-drawing"
            if not rules.drawable
            else "reserve"
            if state.next_in_stock >= rules.drawable
            else "no-free-draw"
        )
    return "no-match" if has_bit(state.open_ends, end) else "fill-the-cross"
