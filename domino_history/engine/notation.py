"""Pieces and moves as people write them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from string import ascii_uppercase
from typing import Literal, NamedTuple, TypeGuard

from domino_history.engine.pieces import COMMON, DISCARD, DRAW, PASS, UNSEEN, Move, Piece
from domino_history.errors import MalformedMove
from domino_history.rules.terms import DASHES
from domino_history.rules.vocabulary import MAX_NUMBER
from domino_history.text import say

MAX_WORDS = 5000

_WORDS = {"pass": PASS, "go": PASS, "knock": PASS, "draw": DRAW, "discard": DISCARD}
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NAMES = {name: number for number, name in enumerate(_COUNTING.split())} | {"blank": 0, "ace": 1, "deuce": 2}

# Unicode has the 49 orientations of the double-six set twice over: lying down and standing up.
_GLYPHS = {first + n: f"[{n // 7}|{n % 7}]" for first in (0x1F031, 0x1F063) for n in range(49)}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\ufe0e\ufe0f"))
_PLAIN = DASHES | _GLYPHS | _INVISIBLE

# Once a text is in small letters, each name becomes one capital. With the names in it, the pattern is slow to compile.
_NAME = re.compile("|".join(sorted(_NAMES, key=len, reverse=True)))
_CAPITALS = dict(zip(_NAMES, ascii_uppercase, strict=False))
_SPELLED = {ord(capital): name for name, capital in _CAPITALS.items()}
_HALF = "(?:[0-9]{1,2}|[A-Z])"
_SHORT_HALF = "[0-9A-Z]"  # two digits by themselves are a whole piece
_JOINED = rf"(?:{_HALF} ?[-|:/x×] ?{_HALF}|double[ -]?{_HALF}|[0-9]{{2}})"
_ENCLOSED = rf"(?:{_JOINED}|{_HALF}(?: ?, ?| ){_HALF})"
_PIECE = rf"(?:\[ ?{_ENCLOSED} ?\]|\( ?{_ENCLOSED} ?\)|{_JOINED}|{_SHORT_HALF}(?:, ?| ){_SHORT_HALF})"
_MOVE = (
    rf"(?:draw(?=[(\[])(?P<drawn>{_PIECE})|(?P<discard>discard ?(?!{_PIECE} ?@))?(?P<piece>{_PIECE})"
    rf"(?: ?@ ?(?P<train>train[ -]?[1-9][0-9]?|common))?"
    rf"(?: ?@ ?(?:(?P<against>{_PIECE})(?:/(?P<where>[0-9]{{1,2}}|tip))?|end[ -]?(?P<end>[1-9][0-9]?)))?"
    rf"|(?P<word>{'|'.join(_WORDS)})(?: ?\(\?\))?)"
)
_BOUNDARY = r"(?:(?=[ ,;]|$)|(?<=[\])])(?![@/]))"
# Among pieces, a `?` is one that was not seen, unless it is joined to a piece as a mark.
_MARKS, _MARKS_ON_A_PIECE = "(?: ?[.!?]+)?", "(?:(?: ?[.!]|[?])[.!?]*)?"
_UNSEEN = re.compile(r"unknown|\?-\?|\?+")
_BRACKETED_PLAY = re.compile(r"(?<!draw)(?<!draw )(?<!discard)(?<!discard )\(")
# `11.` is a move's number among numbered moves, and otherwise the 1-1 with a full stop.
_NUMBER = r"(?:#[0-9]{1,4}[.):]? |[0-9]{1,4}\) ?|(?:[0-9]|[0-9]{3,4})\. ?)"
_ANY_NUMBER = rf"(?:{_NUMBER}|[0-9]{{2}}\. ?)"


Pieces = str | Sequence[Piece | str]


class Written(NamedTuple):
    """A move as written, before it is known which end is meant."""

    move: Move
    against: Piece | None = None
    where: int | Literal["tip"] | None = None
    train: int | None = None
    end: int | None = None
    """From 1, in the order in which the ends arose: for when twin pieces leave no other way to tell them apart."""
    drawn: Piece | None = None

    def __str__(self) -> str:
        if self.drawn:
            return f"{self.move}({self.drawn})"
        train = "" if self.train is None else "@common" if self.train == COMMON else f"@train-{self.train}"
        against = f"@{self.against}" if self.against else f"@end-{self.end}" if self.end else ""
        return f"{self.move}{train}{against}{'' if self.where is None else f'/{self.where}'}"


def read_moves(text: str, highest: int = 9) -> list[Written]:
    """`highest` is the set's highest number: past nine, `64` is no longer clear."""
    return [_move(found, highest) for found in _words(text, move=True)]


def read_pieces(text: str, highest: int = 9) -> list[Piece]:
    pieces = []
    for found in _words(text, move=False):
        if found["piece"]:
            pieces.append(Piece.of(*_halves(found["piece"], highest)))
        else:
            pieces += [UNSEEN] * (len(found[0]) if not found[0].strip("?") else 1)
    return pieces


def as_pieces(pieces: Pieces, highest: int) -> list[Piece]:
    """Pieces as a program may give them: in one text, or one by one as texts or pairs of numbers."""
    if isinstance(pieces, str):
        return read_pieces(pieces, highest)
    return [p for each in pieces for p in ([each] if _is_sound(each) else read_pieces(as_text(each), highest))]


def as_text(thing: object) -> str:
    return "-".join(map(str, thing)) if isinstance(thing, Iterable) and not isinstance(thing, str) else str(thing)


def _is_sound(piece: object) -> TypeGuard[Piece]:
    return type(piece) is Piece and piece.high >= piece.low


def write_pieces(pieces: Iterable[Piece]) -> str:
    text = " ".join(map(str, pieces))
    return "unknown" if text == "?" else text


def _words(text: str, *, move: bool) -> Iterator[re.Match[str]]:
    plain = " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).lower().split())
    plain = _NAME.sub(lambda name: _CAPITALS[name[0]], plain)
    if not _BRACKETED_PLAY.search(plain):
        plain = plain.replace("draw (", "draw(").replace("discard (", "discard(")
    number = _ANY_NUMBER if re.match(_NUMBER, plain) else _NUMBER
    word = rf"(?P<number>{number})?{_MOVE}{_MARKS if move else _MARKS_ON_A_PIECE}{_BOUNDARY}"
    words = list(islice(re.finditer(rf"{word}|(?P<other>[^ ,;]+)", plain), MAX_WORDS + 1))
    if len(words) > MAX_WORDS:
        raise MalformedMove(say("errors.move.too-many", limit=MAX_WORDS, move=move))
    wrong = [word[0].translate(_SPELLED) for word in words if not _is_well_formed(word, move)]
    if wrong:
        raise MalformedMove(*(say("errors.move.malformed", text=word, move=move) for word in wrong[:5]))
    return iter(words)


def _is_well_formed(word: re.Match[str], move: bool) -> bool:
    if move:
        return not word["other"]
    if word["other"]:
        return bool(_UNSEEN.fullmatch(word["other"]))
    return not any(word.group("word", "number", "discard", "drawn", "train", "against", "end"))


def _move(found: re.Match[str], highest: int) -> Written:
    if found["word"]:
        return Written(_WORDS[found["word"]])
    if found["drawn"]:
        return Written(DRAW, drawn=Piece.of(*_halves(found["drawn"], highest)))
    if found["discard"]:
        return Written(Move.discard(Piece.of(*_halves(found["piece"], highest))))
    against, where, train = found.group("against", "where", "train")
    return Written(
        Move.lay(*_halves(found["piece"], highest)),
        Piece.of(*_halves(against, highest)) if against else None,
        None if not where else "tip" if where == "tip" else int(where),
        None if not train else COMMON if train == "common" else int(train.lstrip("train -")),
        int(found["end"]) if found["end"] else None,
    )


def _halves(text: str, highest: int) -> tuple[int, int]:
    text = text.translate(_SPELLED)
    numbers = re.findall(f"[0-9]+|{_NAME.pattern}", text) * (2 if "double" in text else 1)
    if len(numbers) == 1 and highest > 9:
        raise MalformedMove(say("errors.move.needs-dash", text=text))
    a, b = (_NAMES[half] if half in _NAMES else int(half) for half in (numbers if numbers[1:] else numbers[0]))
    if max(a, b) > MAX_NUMBER:
        raise MalformedMove(say("errors.move.too-high", text=text, limit=MAX_NUMBER))
    return a, b
