"""Which moves are allowed, and why another is not."""

from typing import Literal

from domino_history.engine.kernel import word
from domino_history.engine.kernel.holding import best_piece, holds, wild_halves
from domino_history.engine.kernel.state import DRAW, MAX_MOVES, PASS, SUITS, Rules, Table

Refusal = Literal[
    "over", "not-held", "must-open", "wrong-opening", "no-such-end", "fill-the-cross", "add-to-the-double",
    "no-match", "must-play", "must-draw", "no-drawing", "reserve", "no-free-draw",
]  # fmt: skip


def legal_moves(rules: Rules, table: Table, moves: list[int]) -> int:
    """Write the distinct choices into `moves`, and return how many. Of like ends, the first stands for all."""
    if not table.ends:
        return openings(rules, table, moves)
    found = seen = 0
    allowed, own = table.extra or table.open, table.turn * SUITS
    for end in range(table.ends):
        face, wanted = table.face[end], table.wants[end]
        usable = allowed >> end & ~(seen >> face) & 1  # arithmetic, because a branch here is too often guessed wrong
        seen |= usable << face
        found = add_plays(moves, found, end << 8 | wanted << 4, table.held[own + wanted] * usable)
        if rules.wild_multiple and usable:
            for near in range(rules.lowest, rules.highest + 1):
                if near != wanted:
                    found = add_plays(moves, found, end << 8 | near << 4, wild_halves(rules, table, table.turn, near))
    if table.extra:
        moves[found] = PASS
    elif table.taken < rules.drawable and (rules.free_draw or not found):
        moves[found] = DRAW
    elif not found:
        moves[found] = PASS
    else:
        return found
    return found + 1


def openings(rules: Rules, table: Table, moves: list[int]) -> int:
    if rules.opening == word.HIGHEST_DOUBLE:
        moves[0] = best_piece(rules, table, table.turn)
        return 1
    found = 0
    for high in range(rules.lowest, rules.highest + 1):
        found = add_plays(moves, found, high << 4, table.held[table.turn * SUITS + high] & (2 << high) - 1)
    return found


def add_plays(moves: list[int], found: int, play: int, halves: int) -> int:
    """Add the play once for each far half in the mask."""
    while halves:
        lowest = halves & -halves
        moves[found] = play + lowest.bit_length() - 1
        found += 1
        halves ^= lowest
    return found


def standard(table: Table, move: int) -> int:
    """A move as `legal_moves` would list it: at the first of the ends that are alike, or opening high half first."""
    if move >= PASS:
        return move
    end, near, far = move >> 8, move >> 4 & 15, move & 15
    if not table.ends:
        return end << 8 | max(near, far) << 4 | min(near, far)
    allowed = table.extra or table.open
    for other in range(end):
        if allowed >> end & allowed >> other & 1 and table.face[other] == table.face[end]:
            return other << 8 | move & 255
    return move


def refusal(rules: Rules, table: Table, move: int) -> Refusal | None:
    """Why a move is not allowed, or None. `legal_moves` decides; this only finds the reason."""
    if table.ending:
        return "over"
    buffer = [0] * MAX_MOVES
    legal = buffer[: legal_moves(rules, table, buffer)]
    if standard(table, move) in legal:
        return None
    if move < PASS and not holds(table, table.turn, move >> 4 & 15, move & 15):
        return "not-held"
    if not table.ends:
        return "wrong-opening" if move < PASS else "must-open"
    if move == PASS:
        return "must-draw" if legal == [DRAW] else "must-play"
    if move < PASS and move >> 8 >= table.ends:
        return "no-such-end"
    if table.extra and (move == DRAW or not table.extra >> (move >> 8) & 1):
        return "add-to-the-double"
    if move == DRAW:
        return "no-drawing" if not rules.drawable else "reserve" if table.taken >= rules.drawable else "no-free-draw"
    return "no-match" if table.open >> (move >> 8) & 1 else "fill-the-cross"
