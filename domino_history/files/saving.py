"""Saving a file whole or not at all, by writing a draft beside it and renaming that."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from domino_history.errors import Fault, FileError
from domino_history.text import say


def save(path: Path, content: str | bytes, *, replace: bool = False) -> None:
    """Text is written as UTF-8. A file that is already there is kept, unless `replace` is given."""
    with saving(path, replace=replace) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def saving(path: Path, *, replace: bool = False) -> Iterator[BinaryIO]:
    """As `save`, for a file that is written bit by bit.

    A file that is replaced keeps its permissions, and a link to it stays a link.
    """
    try:
        if not replace and os.path.lexists(path):  # before any long work is done
            raise FileExistsError
        target = Path(os.path.realpath(path)) if replace else path
        draft = target.parent / f".{uuid.uuid4().hex}.part"
        try:
            with draft.open("xb") as file:
                if target.is_file():
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            if not replace:
                path.touch(exist_ok=False)  # claims the name, so that two runs cannot both take it
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except FileExistsError:
        raise FileError(Fault(say("errors.file.exists"), str(path))) from None
    except (OSError, ValueError) as error:
        raise FileError(
            Fault(say("errors.file.unwritable", reason=getattr(error, "strerror", error)), str(path))
        ) from None
