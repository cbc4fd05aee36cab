"""The keys of the pad, and sharing out a choice of pieces among them so that any takes two taps at most."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from domino_history.engine import Piece
from domino_history.text import say

MOST_KEYS = 28
"""That fit the pad, each as large as a finger."""


class Key(NamedTuple):
    action: str
    value: object = ""
    words: str = ""
    halves: tuple[int, int] | None = None
    """The piece on it."""
    number: int | None = None
    is_on: bool | None = None
    """For one that is a switch."""
    is_spent: bool = False
    """It cannot be pressed, but stays so that the others keep their places."""
    opens: "Callable[[], Pad] | None" = None
    """The keys that it brings up in place of these."""


class Pad(NamedTuple):
    question: str
    keys: Sequence[Key] = ()
    side: Sequence[Key] = ()
    """Those that always stand in one place, such as Pass."""

    def opened(self, path: Sequence[str]) -> "Pad":
        """After the keys with these values, as far as they are there."""
        for key in (*self.keys, *self.side):
            if path and key.opens and str(key.value) == path[0]:
                return key.opens().opened(path[1:])
        return self


def piece_pad(question: str, pieces: Collection[Piece], key: Callable[[Piece], Key], most: int = MOST_KEYS) -> Pad:
    """A key for each piece or, if they are too many, for each half and then for each piece that has it."""
    ordered = sorted(set(pieces), reverse=True)
    if len(ordered) <= most:
        return Pad(question, [key(piece) for piece in ordered])

    def with_half(half: int) -> Pad:
        others = sorted((piece.pips - half for piece in ordered if half in piece), reverse=True)
        keys = [key(Piece.of(half, other))._replace(halves=(half, other)) for other in others]
        return Pad(say("tap.ask.other-half", number=half), keys)

    halves = sorted({half for piece in ordered for half in piece}, reverse=True)
    keys = [Key("keys", half, number=half, opens=partial(with_half, half)) for half in halves]
    return Pad(say("tap.ask.either-half", question=question), keys)
