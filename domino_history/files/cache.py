"""The user's cache. Whatever is kept in it can be made again, and goes by a fingerprint of all that it depends on."""

import hashlib
from collections.abc import Iterable
from os.path import commonpath
from pathlib import Path


def cache_folder(name: str) -> Path:
    """It may not exist, and may not be writable."""
    from platformdirs import user_cache_path  # most commands never need it

    return user_cache_path("domino-history") / name


def fingerprint(paths: Iterable[Path], *settings: object) -> str:
    """Of the files' contents and their places among themselves, and of the settings' `repr`."""
    files = sorted(filter(Path.is_file, paths))
    root = commonpath(files) if files else ""
    digests = [(file.relative_to(root).parts, hashlib.sha256(file.read_bytes()).digest()) for file in files]
    return hashlib.sha256(ascii((digests, settings)).encode()).hexdigest()[:32]
