"""The user's cache. Whatever is kept in it can be made again, and goes by a fingerprint of all that it depends on."""

import atexit
import hashlib
import os
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from os.path import commonpath
from pathlib import Path

DAYS_KEPT = 30


def cache_folder(name: str) -> Path:
    """It may not exist, and may not be writable."""
    from platformdirs import user_cache_path  # most commands never need it

    return user_cache_path("domino-history") / name


def cache_entry(folder: str, name: str) -> Path:
    """A file or folder in the cache, which is marked as used. It may not exist."""
    path = cache_folder(folder) / name
    with suppress(OSError):
        os.utime(path)
    _prune_at_exit(path.parent)
    return path


@cache
def _prune_at_exit(folder: Path) -> None:
    atexit.register(prune, folder)  # by then, all that this run needs has been marked


def prune(folder: Path) -> None:
    """Remove the entries that have not been used for `DAYS_KEPT` days."""
    for entry in folder.glob("*"):
        with suppress(OSError):
            if entry.lstat().st_mtime < time.time() - DAYS_KEPT * 24 * 60 * 60:
                if entry.is_dir() and not entry.is_symlink():
                    shutil.rmtree(entry)
                else:
                    entry.unlink()


def fingerprint(paths: Iterable[Path], *settings: object) -> str:
    """Of the files' contents and their places among themselves, and of the settings' `repr`."""
    files = sorted(filter(Path.is_file, paths))
    root = commonpath(files) if files else ""
    digests = [(file.relative_to(root).parts, hashlib.sha256(file.read_bytes()).digest()) for file in files]
    return hashlib.sha256(ascii((digests, settings)).encode()).hexdigest()[:32]
