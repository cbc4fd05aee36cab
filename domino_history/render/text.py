"""The line in plain ASCII for a terminal, and in words for a screen reader."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from domino_history.engine import Hand, Laid, Piece
from domino_history.text import say

Halves = tuple[int, int]


def pieces_text(pieces: Iterable[Halves]) -> str:
    """`[6|4] [4|2]`."""
    return " ".join(f"[{near}|{far}]" for near, far in pieces)


def line_text(line: Sequence[Laid], width: int = 80) -> str:
    """The line from end to end, then each arm that has grown from a tip of the first double.

    A row that is continued on the next ends with `~`, and the next begins with one.
    """
    trunk, branches = _arms(line)
    rows = _wrapped(trunk, "", width)
    for branch in branches:
        rows += _wrapped(branch, say("play.line.tip", double=_first_double(line)), width)
    return "\n".join(rows)


def line_in_words(line: Sequence[Laid]) -> str:
    if not line:
        return say("play.line.empty")
    trunk, branches = _arms(line)
    tips = [say("play.line.branch", double=_first_double(line), pieces=_named(branch)) for branch in branches]
    return " ".join([say("play.line.whole", pieces=_named(trunk)), *tips])


def ends_in_words(hand: Hand) -> str:
    """Shorter than the whole line, and all that the next move depends on."""
    numbers = [end.number for end in hand.ends]
    return say("play.line.ends", count=len(hand.line), numbers=numbers) if hand.line else say("play.line.empty")


def _arms(line: Sequence[Laid]) -> tuple[list[Halves], list[list[Halves]]]:
    arms = [[(laid.near, laid.far) for laid in line[1:] if laid.end == end] for end in range(4)]
    first = [(laid.near, laid.far) for laid in line[:1]]
    return [(far, near) for near, far in reversed(arms[0])] + first + arms[1], [arm for arm in arms[2:] if arm]


def _first_double(line: Sequence[Laid]) -> Piece:
    return next(laid.piece for laid in line if laid.piece.is_double)


def _named(arm: list[Halves]) -> list[str]:
    return [f"{near}-{far}" for near, far in arm]


def _wrapped(arm: list[Halves], heading: str, width: int) -> list[str]:
    text = heading + pieces_text(arm)
    rows = wrap(text, max(width - 2, 1), subsequent_indent="~ ", break_long_words=False, break_on_hyphens=False)
    return [f"{row} ~" for row in rows[:-1]] + rows[-1:]
