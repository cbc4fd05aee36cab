"""All that the reader has tapped in. It need not make a legal game: `replaying` finds how much of it does."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from domino_history.engine import Piece
from domino_history.rules import Ruleset
from domino_history.text import say

Pieces = tuple[Piece, ...]


class Tap(NamedTuple):
    """A move. It keeps its seat, so that a correction cannot shift it to another player unnoticed."""

    seat: int
    move: str
    """As a record writes it."""
    is_forced: bool = False
    """A pass that was made for the reader, whose pieces left no choice."""
    note: str = ""


class Entry(NamedTuple):
    """One hand."""

    deal: tuple[Pieces, ...]
    """The pieces that each seat is known to have been dealt."""
    is_dealt: bool = False
    """The reader has entered their pieces, or declined to."""
    stock: Pieces = ()
    """What was turned up, or taken in search of the lead."""
    is_searching: bool = False
    leader: int = 0
    taps: tuple[Tap, ...] = ()
    is_stopped: bool = False
    """The reader says that play ended here."""
    left: Mapping[int, Pieces] = MappingProxyType({})
    """What has been shown at the end, by seat."""
    answered: tuple[int, ...] = ()
    """The seats that will show no more."""
    scores: tuple[int | None, ...] = ()
    """As written at the table, one for each side."""
    is_done: bool = False
    """The reader has gone on to the next hand."""
    note: str = ""

    @property
    def is_pad(self) -> bool:
        """It has only an end, as on a score pad."""
        return self.is_stopped and not self.taps


class Draft(NamedTuple):
    ruleset: Ruleset
    headers: Mapping[str, Any]
    seat: int = 1
    """Whose pieces are entered; 0 for nobody's."""
    is_pad: bool = False
    """Only what was left at the end of each hand is entered."""
    hands: tuple[Entry, ...] = ()
    """None, while the game is being chosen."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.headers.get("players") or unnamed(self.ruleset.players))

    def with_hand(self, index: int, **changes: Any) -> "Draft":
        hands = self.hands
        return self._replace(hands=(*hands[:index], hands[index]._replace(**changes), *hands[index + 1 :]))

    def with_next_hand(self) -> "Draft":
        entry = Entry(((),) * self.ruleset.players, is_dealt=self.is_pad or not self.seat, is_stopped=self.is_pad)
        return self._replace(hands=(*self.hands, entry))


def unnamed(players: int) -> list[str]:
    return [say("common.seat", seat=seat + 1) for seat in range(players)]
