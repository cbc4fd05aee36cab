"""The table in plain ASCII for a terminal, and in words for a screen reader."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from domino_history.engine import COMMON, UNSEEN, Hand, Laid, Piece
from domino_history.engine.pieces import is_unknown
from domino_history.render.arms import Arm, forks, has_rows
from domino_history.rules import Ruleset
from domino_history.text import commas, say

Halves = tuple[int, int]


def pieces_text(pieces: Iterable[Halves]) -> str:
    """`[6|4] [4|2]`, and `[?|?]` for one that was not seen."""
    return " ".join("[?|?]" if halves == UNSEEN else "[{}|{}]".format(*halves) for halves in pieces)


def pieces_in_words(pieces: Sequence[Piece | None]) -> str:
    """`6-4, 4-2, 3 pieces face down`."""
    seen = [str(piece) for piece in pieces if piece and piece != UNSEEN]
    hidden = len(pieces) - len(seen)
    return commas([*seen, *[say("play.face-down", count=hidden)] * bool(hidden)]) or say("common.no-pieces")


def is_uncounted(hand: Hand, seat: int) -> bool:
    """On a score pad, a seat that showed nothing was left with any number of pieces."""
    return bool(hand.left) and not hand.moves and is_unknown(hand.left[seat - 1])


def table_text(hand: Hand, width: int = 80, names: Sequence[str] = ()) -> str:
    """The table of any game. `names` has one for each seat."""
    if not has_rows(hand.ruleset):
        return _line_text(hand.line, hand.ruleset, width)
    rows = []
    for root, arms in forks(hand.line, hand.ends).items():
        rows.append(pieces_text([hand.line[root][:2]]))
        labels = [train_name(arm.train, names or hand.names) for arm in arms]
        for arm, label in zip(arms, labels, strict=True):
            rows.append(_row(hand, arm, label.ljust(max(map(len, labels))), width))
    return "\n".join(rows)


def _row(hand: Hand, arm: Arm, label: str, width: int) -> str:
    """`  Seat 2  (9) +3 [5|4] [4|9] marked`: the open number comes first, so that all stand in a column."""
    end, pieces = arm.end, [hand.line[index][:2] for index in arm.pieces]
    if arm.fork is not None:
        pieces.append(hand.line[arm.fork][:2])
    number = f"({end.number})" if end else ""
    state = end and say("play.line.state", owed=end.is_owed and not hand.over, marked=end.train in hand.marked)
    heading = f"  {label}{number:>5}" if label else f"{number:>6}"
    for folded in range(len(pieces) + 1):
        parts = (heading, folded and f"+{folded}", pieces_text(pieces[folded:]), state or (not end and "..."))
        if len(row := " ".join(part for part in parts if part)) <= width:
            break
    return row


def _line_text(line: Sequence[Laid], ruleset: Ruleset, width: int) -> str:
    """The line from end to end, then each arm that has grown from a tip of the first double.

    A row that is continued on the next ends with `~`, and the next begins with one.
    """
    trunk, branches = _arms(line, ruleset)
    rows = _wrapped(trunk, "", width)
    for branch in branches:
        rows += _wrapped(branch, say("play.line.tip", double=_first_double(line)), width)
    return "\n".join(rows)


def line_in_words(line: Sequence[Laid], ruleset: Ruleset) -> str:
    if not line:
        return say("play.line.empty")
    trunk, branches = _arms(line, ruleset)
    tips = [say("play.line.branch", double=_first_double(line), pieces=_named(branch)) for branch in branches]
    return " ".join([say("play.line.whole", pieces=_named(trunk)), *tips])


def ends_in_words(hand: Hand, names: Sequence[str] = ()) -> str:
    """Shorter than the whole line, and all that the next move depends on. `names` has one for each seat."""
    if not hand.line:
        return say("play.line.empty")
    names, marked = names or hand.names, hand.marked
    ends = [
        say("play.line.end", end=end, train=train_name(end.train, names), marked=end.train in marked)
        for end in hand.ends
    ]
    owed = [end.number for end in hand.ends if end.is_owed and not hand.over]
    return say("play.line.ends", count=len(hand.line), ends=ends, owed=owed)


def train_name(train: int | None, names: Sequence[str]) -> str:
    return "" if train is None else say("play.line.common") if train == COMMON else names[train - 1]


def _arms(line: Sequence[Laid], ruleset: Ruleset) -> tuple[list[Halves], list[list[Halves]]]:
    if ruleset.first_ends == 1:
        return [(laid.near, laid.far) for laid in line], []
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
