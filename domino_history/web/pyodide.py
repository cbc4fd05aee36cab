"""Pyodide, which is Python for the browser: one pinned release, fetched with npm and cached."""

import os
import shutil
import tarfile
from base64 import b64encode
from hashlib import sha512
from pathlib import Path
from subprocess import SubprocessError, run
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")

_SHA512 = b"74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_TARBALL = f"pyodide-{VERSION}.tgz"
_PATIENCE = 120  # seconds


class Unavailable(Exception):
    """Why the site cannot have its own copy."""


def copy_pyodide(folder: Path) -> None:
    """Put the runtime's files in a folder. The cache is checked at every use, so a damaged one heals."""
    cached = user_cache_path("domino-history") / _TARBALL
    with TemporaryDirectory() as scratch:
        tarball = cached if _is_sound(cached) else _fetch(Path(scratch))
        folder.mkdir(parents=True, exist_ok=True)
        with tarfile.open(tarball) as archive:
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in FILES and (content := archive.extractfile(member)):
                    (folder / name).write_bytes(content.read())
        if tarball != cached:
            _keep(tarball, cached)


def _is_sound(tarball: Path) -> bool:
    return os.access(tarball, os.R_OK) and b64encode(sha512(tarball.read_bytes()).digest()) == _SHA512


def _fetch(scratch: Path) -> Path:
    if not (npm := shutil.which("npm")):
        raise Unavailable("npm is not installed")
    try:
        command = [npm, "pack", f"pyodide@{VERSION}", "--fetch-retries=0"]
        run(command, cwd=scratch, capture_output=True, check=True, timeout=_PATIENCE)
    except (OSError, SubprocessError):
        raise Unavailable(f"'npm pack pyodide@{VERSION}' failed") from None
    if not _is_sound(scratch / _TARBALL):
        raise Unavailable("what npm fetched does not have the pinned checksum")
    return scratch / _TARBALL


def _keep(tarball: Path, cached: Path) -> None:
    """Renamed into place, so that another build never reads half of it."""
    try:
        cached.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cached.parent) as beside:
            Path(shutil.copy(tarball, beside)).replace(cached)
    except OSError:
        pass  # with no cache to write to, the next build fetches it again
