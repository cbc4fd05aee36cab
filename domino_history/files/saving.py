"""Saving a file whole or not at all, by writing a draft beside it and renaming that."""

import os
import uuid
from pathlib import Path

from domino_history.errors import Fault, FileError
from domino_history.text import say


def save(path: Path, content: str | bytes, *, replace: bool = False) -> None:
    """Text is written as UTF-8. A file that is already there is kept, unless `replace` is given."""
    draft = path.parent / f".{uuid.uuid4().hex}.part"
    try:
        try:
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            if not replace:
                path.touch(exist_ok=False)  # claims the name, so that two runs cannot both take it
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except FileExistsError:
        raise FileError(Fault(say("errors.file.exists"), str(path))) from None
    except OSError as error:
        raise FileError(Fault(say("errors.file.unwritable", reason=error.strerror), str(path))) from None
