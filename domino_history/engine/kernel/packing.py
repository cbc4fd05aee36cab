"""How pieces, moves and sets of small numbers are packed into integers. Nothing else shifts them apart.

A piece has two halves. A play is a piece with an end: its `near` half touches the line, and its `far` half is left
open. The first piece is laid with `near` showing at end 0 and `far` at end 1; ends 2 and 3 are the tips of the first
double. A piece is also a play, at end 0 with its higher half near.
"""

PASS, DRAW = 1024, 1025  # the two moves that are not plays
PIECE_CODES = 256


def pack_piece(near: int, far: int) -> int:
    return near << 4 | far


def pack_play(end: int, near: int, far: int) -> int:
    return end << 8 | near << 4 | far


def halves_of(play: int) -> tuple[int, int]:
    """The near half and the far one."""
    return play >> 4 & 15, play & 15


def end_of(play: int) -> int:
    return play >> 8


def piece_of(play: int) -> int:
    """The piece, higher half first."""
    near, far = halves_of(play)
    return pack_piece(max(near, far), min(near, far))


def is_play(move: int) -> bool:
    return move < PASS


def is_double(play: int) -> bool:
    near, far = halves_of(play)
    return near == far


def pips_of(play: int) -> int:
    near, far = halves_of(play)
    return near + far


def number_of(face: int) -> int:
    """The number that an end shows, without the flags that its face carries for scoring."""
    return face & 15


def has_bit(mask: int, index: int) -> int:
    """1 or 0. A mask is a set of ends, sides or suits."""
    return mask >> index & 1
