"""Collecting a file's faults, so that its author hears of them all at once."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from domino_history.errors import DominoError, DominoWarning, Fault, FileError
from domino_history.text import say

MAX_FAULTS = 100

_collected: ContextVar[list[DominoError]] = ContextVar("collected")


def place_of(node: object) -> tuple[str, int]:
    """The file and line of anything that was read from one."""
    return getattr(node, "read_at", ("", 0))


def report(node: object, cause: str | DominoError, context: str = "") -> None:
    """Note a fault at a node, and carry on. Only within `collecting_faults`."""
    error = FileError(cause) if isinstance(cause, str) else cause
    errors = _collected.get()
    errors.append(error.at(*place_of(node), context))
    if len(errors) == MAX_FAULTS:
        raise fatal(node, say("errors.file.too-many-faults", limit=MAX_FAULTS))


def fatal(node: object, cause: str) -> FileError:
    """A fault at a node, after which the file cannot be read any further."""
    return FileError(Fault(cause, *place_of(node)))


def warn(node: object, cause: str) -> None:
    """Say that a part of a file is lost on the reader. It is no error, because a stored file must still open."""
    warnings.warn(DominoWarning(Fault(cause, *place_of(node))), stacklevel=2)


def no_faults_yet() -> bool:
    """Whether nothing has been reported yet, for checks that would only echo an earlier fault."""
    return not _collected.get()


@contextmanager
def collecting_faults() -> Iterator[None]:
    """Raise everything reported inside as one error, which has the faults' class if they share one."""
    errors: list[DominoError] = []
    token = _collected.set(errors)
    try:
        yield
    except DominoError as error:
        errors.append(error)
    finally:
        _collected.reset(token)
    if len(errors) == 1:
        raise errors[0]
    if errors:
        kinds = {type(error) for error in errors}
        faults = dict.fromkeys(fault for error in errors for fault in error.faults)
        raise (kinds.pop() if len(kinds) == 1 else FileError)(*sorted(faults, key=lambda f: (f.file, f.line)))
