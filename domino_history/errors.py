"""Everything that a user can get wrong, as errors that say where and why."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from math import inf
from typing import Any, NamedTuple, Self, TypeVar

from domino_history.text import say

T = TypeVar("T")


class Fault(NamedTuple):
    cause: str
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else self.file
        return f"{where}: {self.cause}" if where else self.cause


class DominoError(Exception):
    """One or more faults in what a user gave us. The text is ready to show."""

    rule: str = ""
    """The name of the rule that was broken, where a single one was."""
    hand: int = 0
    """The number of the record's hand at fault, where a single one is."""
    cause: str = ""
    """What is wrong, without that rule."""
    move: int = 0
    """The number of the written move at fault, where a single one is."""
    earlier_move: int = 0
    """The step of the hand that it contradicts, where there is one."""

    def __init__(self, *faults: str | Fault) -> None:
        super().__init__(*faults)
        self.faults = [Fault(fault) if isinstance(fault, str) else fault for fault in faults]

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))

    def at(self, file: str, line: int, context: str = "") -> Self:
        """Place the faults that have no place yet. The error keeps its class."""
        self.faults = [f if f.file else Fault(context + f.cause, file, line) for f in self.faults]
        return self


class UsageError(DominoError):
    """A wrong call: no such ruleset, reading or rule, or choices that exclude each other."""


class FileError(DominoError):
    """A file that cannot be read or written, or whose contents are wrong."""


class DealError(DominoError):
    """A deal, stock or leader that the rules do not allow."""


class UnknownStock(DealError):
    """The next piece of the stock is needed, and its order was not given."""


class UnseenPieces(UsageError):
    """Play cannot go on from a record that does not give every piece."""


class MoveError(DominoError):
    """A move that was not made."""


class MalformedMove(MoveError):
    """Text that is not a piece or a move."""


class AmbiguousMove(MoveError):
    """A move that could be made in more than one way, where the way matters."""


class IllegalMove(MoveError):
    """A move that the rules forbid."""


class BotError(DominoError):
    """A user's bot raised an exception, or returned something other than one of the legal moves."""

    view: Any
    """The `View` that it was given."""


class DominoWarning(UserWarning):
    """Something that a user wrote has no effect. The work goes on without it, but `check` fails."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


@contextmanager
def warnings_to(receive: Callable[[Fault], object]) -> Iterator[None]:
    """Pass each `DominoWarning` given inside to a function, once, in place of showing it."""
    seen, usual = set[Fault](), warnings.showwarning

    def show(message: Warning | str, *details: Any) -> None:
        if not isinstance(message, DominoWarning):
            usual(message, *details)
        elif message.fault not in seen:
            seen.add(message.fault)
            receive(message.fault)

    with warnings.catch_warnings(action="always", category=DominoWarning):
        warnings.showwarning = show  # type: ignore[assignment]
        yield


def whole_number(kind: str, value: object, lowest: float = -inf, highest: float = inf) -> int:
    """The value, if it is in range. NumPy's integers will do."""
    if hasattr(value, "__index__") and lowest <= (number := int(value.__index__())) <= highest:
        return number
    bounds = {"bounded": highest < inf, "lowest": lowest, "highest": highest}
    raise UsageError(say("errors.not-a-number", what=say(f"errors.number.{kind}"), value=repr(value), **bounds))


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """The message for a name that is not among the known ones, with the nearest if there is one."""
    names, typed, what = list(known), word[:60].lower(), say(f"errors.unknown.{kind.replace(' ', '-')}")
    from difflib import get_close_matches  # a table starts sooner without it

    near = get_close_matches(typed, names, n=1) or [name for name in names if typed and typed in name]
    return say("errors.suggest", what=what, word=word, near=near and near[0], known=", ".join(names))


def looked_up(kind: str, name: str, known: Mapping[str, T]) -> T:
    if name not in known:
        raise UsageError(unknown(kind, name, known))
    return known[name]
