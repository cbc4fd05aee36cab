"""Pieces, moves, and pieces once they are laid."""

from collections.abc import Sequence
from typing import NamedTuple

from domino_history.engine.kernel import packing
from domino_history.engine.kernel.packing import (
    FACE_DOWN,
    end_of,
    halves_of,
    is_discard,
    is_play,
    pack_piece,
    pack_play,
    piece_of,
)
from domino_history.rules import Ruleset


class Piece(NamedTuple):
    high: int
    low: int

    @staticmethod
    def of(a: int, b: int) -> "Piece":
        return Piece(a, b) if a >= b else Piece(b, a)

    @staticmethod
    def from_code(code: int) -> "Piece":
        """The piece in one of the kernel's pieces or plays."""
        return Piece(*halves_of(piece_of(code)))

    @property
    def code(self) -> int:
        return pack_piece(*self)

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def __repr__(self) -> str:
        return "?" if self == UNSEEN else f"{self.high}-{self.low}"


#: A piece that a record does not give.
UNSEEN = Piece(-1, -1)


def is_unknown(pieces: Sequence[Piece]) -> bool:
    """By itself, `?` stands for all that a seat has, however many pieces that is."""
    return tuple(pieces) == (UNSEEN,)


def whole_set(ruleset: Ruleset) -> list[Piece]:
    """The pieces that are played with, lowest first. The Chinese set has some twice."""
    return list(map(Piece._make, ruleset.pieces))


class Move(NamedTuple):
    """`PASS`, `DRAW`, a discard, or a play: a piece laid at an end, with its `near` half touching the line."""

    code: int

    @staticmethod
    def lay(near: int, far: int, end: int = 0) -> "Move":
        return MOVES[pack_play(end, near, far)]

    @staticmethod
    def discard(piece: Piece) -> "Move":
        return DISCARD if piece == UNSEEN else MOVES[pack_play(FACE_DOWN, *piece)]

    @property
    def piece(self) -> Piece | None:
        """The piece that is played or discarded."""
        return Piece.from_code(self.code) if self.code < packing.PASS else None

    @property
    def is_play(self) -> bool:
        return is_play(self.code)

    @property
    def is_discard(self) -> bool:
        return is_discard(self.code) or self == DISCARD

    @property
    def near(self) -> int:
        return halves_of(self.code)[0]

    @property
    def far(self) -> int:
        return halves_of(self.code)[1]

    @property
    def end(self) -> int:
        """A play's place in `Hand.ends`."""
        return end_of(self.code)

    def __repr__(self) -> str:
        """As a record writes it, which is the same in every language."""
        if self.is_discard:
            return f"discard({self.piece})" if self.piece else "discard"
        return f"{self.near}-{self.far}" if self.piece else "pass" if self == PASS else "draw"


class _Moves(dict[int, Move]):
    """Each move by its code, made when it is first needed: there are ten thousand codes, and a game uses few."""

    def __missing__(self, code: int) -> Move:
        return self.setdefault(code, Move(int(code)))


MOVES = _Moves()
PASS, DRAW = MOVES[packing.PASS], MOVES[packing.DRAW]
#: The discard of an unseen piece, which only a partial hand takes.
DISCARD = MOVES[packing.DRAW + 1]


class Laid(NamedTuple):
    """A piece on the table. The first shows `near` at end 0 and `far` at end 1; any other shows `far` at `end`.

    With one end, or trains, the first shows only `far`.
    """

    near: int
    far: int
    end: int
    against: int | None
    """The index in the line of the piece that it touches; None for the first."""
    seat: int
    step: int
    """The number of the move that laid it; 0 for a piece that was turned up."""

    @property
    def piece(self) -> Piece:
        return Piece.of(self.near, self.far)


COMMON = 0


class End(NamedTuple):
    """A place where the line can grow."""

    end: int
    number: int
    at: int
    """The index in the line of the piece that shows it."""
    is_tip: bool
    """It is an arm that a double has added, and has not been played to."""
    is_open: bool
    """The player whose turn it is may use it."""
    is_owed: bool = False
    """It must be played to before any other."""
    train: int | None = None
    """The seat whose train it is in, or `COMMON`; None in a game without trains."""
