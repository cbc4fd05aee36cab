"""Pyodide, which is Python for the browser: one pinned release, fetched with npm, precompiled and cached."""

import os
import shutil
import tarfile
import zlib
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha512
from pathlib import Path
from subprocess import SubprocessError, run
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from domino_history.errors import FileError
from domino_history.files import save
from domino_history.files.cache import cache_entry
from domino_history.text import say

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
LIBRARY = "python_stdlib.zip"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", LIBRARY)

_SHA512 = b"74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_PRECOMPILE = Path(__file__).with_name("precompile.mjs")
_TIMEOUT = 120  # seconds


class Unavailable(Exception):
    """Why the site cannot have its own copy."""


def copy_pyodide(folder: Path) -> None:
    def fetch(tarball: Path) -> None:
        _call("npm", "pack", f"pyodide@{VERSION}", "--fetch-retries=0", within=tarball.parent)

    def precompile(library: Path) -> None:
        _call("node", str(_PRECOMPILE), str(folder.resolve()), str(library), within=library.parent)

    with TemporaryDirectory() as scratch:
        with tarfile.open(_cached(Path(scratch, f"pyodide-{VERSION}.tgz"), fetch, _is_pinned)) as archive:
            folder.mkdir(parents=True, exist_ok=True)
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in FILES and (content := archive.extractfile(member)):
                    (folder / name).write_bytes(content.read())
        with suppress(Unavailable):  # under a Node too old for Pyodide, tables work, and only start more slowly
            library = Path(scratch, f"pyodide-{VERSION}-{zlib.crc32(_PRECOMPILE.read_bytes()):08x}.zip")
            shutil.copyfile(_cached(library, precompile, _is_intact), folder / LIBRARY)


def _cached(fresh: Path, make: Callable[[Path], None], is_sound: Callable[[Path], bool]) -> Path:
    """The cache's file of this name. It is checked at every use, so a damaged one is made again."""
    cached = cache_entry("pyodide", fresh.name)
    if os.access(cached, os.R_OK) and is_sound(cached):
        return cached
    make(fresh)
    if not (fresh.exists() and is_sound(fresh)):
        raise Unavailable(say("table.no-pyodide.checksum", file=fresh.name))
    with suppress(OSError, FileError):  # with no cache to write to, the next build makes it again
        cached.parent.mkdir(parents=True, exist_ok=True)
        save(cached, fresh.read_bytes(), replace=True)
    return fresh


def _call(program: str, *arguments: str, within: Path) -> None:
    if not (path := shutil.which(program)):
        raise Unavailable(say("table.no-pyodide.missing", program=program))
    try:
        run([path, *arguments], cwd=within, capture_output=True, check=True, timeout=_TIMEOUT)
    except (OSError, SubprocessError):
        raise Unavailable(say("table.no-pyodide.failed", command=" ".join((program, *arguments)))) from None


def _is_pinned(tarball: Path) -> bool:
    return b64encode(sha512(tarball.read_bytes()).digest()) == _SHA512


def _is_intact(library: Path) -> bool:
    try:
        with ZipFile(library) as archive:
            return archive.testzip() is None
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError):
        return False
