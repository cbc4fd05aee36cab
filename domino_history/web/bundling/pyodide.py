"""Pyodide, which is Python for the browser: one pinned release, fetched with npm, trimmed and cached."""

import json
import os
import shutil
import tarfile
import threading
import zlib
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha512
from pathlib import Path
from subprocess import SubprocessError, run
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from domino_history.errors import FileError
from domino_history.files import save
from domino_history.files.cache import cache_entry, fingerprint
from domino_history.text import say

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
LIBRARY, LOCK = "python_stdlib.zip", "pyodide-lock.json"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", LOCK, LIBRARY)

_SHA512 = b"74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_TRIM = Path(__file__).with_name("trim.mjs")
_TIMEOUT = 300  # seconds

#: Pyodide has no option to start without an event loop, which takes a third of its library. Our Python awaits nothing.
_NO_EVENT_LOOP = {
    "asyncio/__init__.py": "get_event_loop = iscoroutine = None",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
}

_one_at_a_time = threading.Lock()


class Unavailable(Exception):
    """Why the site cannot have its own copy."""


def copy_pyodide(folder: Path, sources: bytes) -> bytes | None:
    """Copy it with only the modules that the Python in the zip `sources` can import.

    Returns that Python as trim.py packs it. Under a Node too old for Pyodide, nothing is trimmed, and it returns None.
    """

    def fetch(tarball: Path) -> None:
        _call("npm", "pack", f"pyodide@{VERSION}", "--fetch-retries=0", within=tarball.parent)

    with _one_at_a_time, TemporaryDirectory() as scratch:
        with tarfile.open(_cached(Path(scratch, f"pyodide-{VERSION}.tgz"), fetch, _is_pinned)) as archive:
            folder.mkdir(parents=True, exist_ok=True)
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in FILES and (content := archive.extractfile(member)):
                    (folder / name).write_bytes(content.read())
        (folder / LOCK).write_text(json.dumps(json.loads((folder / LOCK).read_bytes()) | {"packages": {}}))
        key = fingerprint([_TRIM, _TRIM.with_suffix(".py")], VERSION, _NO_EVENT_LOOP, sha512(sources).digest())
        with suppress(Unavailable):
            trimmed = _cached(Path(scratch, f"trimmed-{key}.zip"), partial(_trim, folder, sources), _is_intact)
            with ZipFile(trimmed) as packed:
                (folder / LIBRARY).write_bytes(packed.read("library"))
                return packed.read("code")
    return None


def _trim(folder: Path, sources: bytes, out: Path) -> None:
    out.with_name("sources.zip").write_bytes(sources)
    with ZipFile(folder / LIBRARY) as whole, ZipFile(out.with_name(LIBRARY), "w") as library:
        for name in whole.namelist():
            library.writestr(name, _NO_EVENT_LOOP.get(name) or whole.read(name))
    _call("node", str(_TRIM), str(folder.resolve()), str(out), within=out.parent)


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


def _is_intact(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return archive.testzip() is None
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError):
        return False
