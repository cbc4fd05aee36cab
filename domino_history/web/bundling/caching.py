"""Files that are slow to make, kept in the user's cache."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from domino_history.errors import FileError
from domino_history.files import save


def is_intact(content: bytes) -> bool:
    try:
        with ZipFile(BytesIO(content)) as archive:
            return archive.testzip() is None
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        return False


def cached(entry: Path, make: Callable[[], bytes], is_sound: Callable[[bytes], bool] = is_intact) -> bytes:
    """It is checked at every use, so a damaged one is made again."""
    with suppress(OSError):
        if is_sound(content := entry.read_bytes()):
            return content
    content = make()
    with suppress(OSError, FileError):  # with no cache to write to, the next build makes it again
        entry.parent.mkdir(parents=True, exist_ok=True)
        save(entry, content, replace=True)
    return content
