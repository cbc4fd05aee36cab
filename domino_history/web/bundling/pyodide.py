"""Pyodide, which is Python for the browser: one pinned release, fetched with npm, trimmed and cached."""

import json
import shutil
import tarfile
import threading
from base64 import b64encode
from contextlib import suppress
from hashlib import sha512
from io import BytesIO
from pathlib import Path
from subprocess import SubprocessError, run
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from domino_history.files.cache import cache_entry, fingerprint
from domino_history.text import say
from domino_history.web.bundling.caching import cached

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
LIBRARY, LOCK = "python_stdlib.zip", "pyodide-lock.json"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", LOCK, LIBRARY)

_TARBALL = f"pyodide-{VERSION}.tgz"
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

    with _one_at_a_time:
        tarball = cached(cache_entry("pyodide", _TARBALL), _fetched, _is_pinned)
        with tarfile.open(fileobj=BytesIO(tarball)) as archive:
            folder.mkdir(parents=True, exist_ok=True)
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in FILES and (content := archive.extractfile(member)):
                    (folder / name).write_bytes(content.read())
        (folder / LOCK).write_text(json.dumps(json.loads((folder / LOCK).read_bytes()) | {"packages": {}}))
        key = fingerprint([_TRIM, _TRIM.with_suffix(".py")], VERSION, _NO_EVENT_LOOP, sha512(sources).digest())
        with suppress(Unavailable):
            trimmed = cached(cache_entry("pyodide", f"trimmed-{key}.zip"), lambda: _trimmed(folder, sources))
            with ZipFile(BytesIO(trimmed)) as packed:
                (folder / LIBRARY).write_bytes(packed.read("library"))
                return packed.read("code")
    return None


def _fetched() -> bytes:
    with TemporaryDirectory() as scratch:
        _call("npm", "pack", f"pyodide@{VERSION}", "--fetch-retries=0", within=Path(scratch))
        with suppress(OSError):
            if _is_pinned(tarball := Path(scratch, _TARBALL).read_bytes()):
                return tarball
    raise Unavailable(say("table.no-pyodide.checksum", file=_TARBALL))


def _trimmed(folder: Path, sources: bytes) -> bytes:
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "trimmed.zip")
        out.with_name("sources.zip").write_bytes(sources)
        with ZipFile(folder / LIBRARY) as whole, ZipFile(out.with_name(LIBRARY), "w") as library:
            for name in whole.namelist():
                library.writestr(name, _NO_EVENT_LOOP.get(name) or whole.read(name))
        _call("node", str(_TRIM), str(folder.resolve()), str(out), within=out.parent)
        return out.read_bytes()


def _call(program: str, *arguments: str, within: Path) -> None:
    if not (path := shutil.which(program)):
        raise Unavailable(say("table.no-pyodide.missing", program=program))
    try:
        run([path, *arguments], cwd=within, capture_output=True, check=True, timeout=_TIMEOUT)
    except (OSError, SubprocessError):
        raise Unavailable(say("table.no-pyodide.failed", command=" ".join((program, *arguments)))) from None


def _is_pinned(tarball: bytes) -> bool:
    return b64encode(sha512(tarball).digest()) == _SHA512
