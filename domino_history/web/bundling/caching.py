"""Files that are slow to make, kept in the user's cache."""

import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from domino_history.errors import FileError
from domino_history.files import DATA, PACKAGE, save
from domino_history.files.cache import fingerprint


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    with ZipFile(content := BytesIO(), "w") as archive:
        for name, data in files:
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return content.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def archive_fingerprint(*settings: object) -> str:
    """Of our code and data, wherever they are installed."""
    code = (path for pattern in ("*.py", "*.toml", "*.html") for path in PACKAGE.rglob(pattern))
    code = (path for path in code if not path.is_relative_to(PACKAGE / "data"))
    data = (fingerprint((DATA / folder).rglob("*")) for folder in ("rulesets", "archive"))
    return fingerprint(code, *data, settings)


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
