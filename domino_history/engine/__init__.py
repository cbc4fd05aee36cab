"""Playing by the rules: the kernel, and the friendly `Hand`, `Match` and `View` above it."""

from domino_history.engine.events import Event
from domino_history.engine.hand import Hand
from domino_history.engine.match import Match
from domino_history.engine.pieces import COMMON, DISCARD, DRAW, MOVES, PASS, UNSEEN, End, Laid, Move, Piece, whole_set
from domino_history.engine.view import View

__all__ = [
    "COMMON",
    "DISCARD",
    "DRAW",
    "MOVES",
    "PASS",
    "UNSEEN",
    "End",
    "Event",
    "Hand",
    "Laid",
    "Match",
    "Move",
    "Piece",
    "View",
    "whole_set",
]
