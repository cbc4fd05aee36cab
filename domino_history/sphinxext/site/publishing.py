"""Copying the built site to the user's folder, in which we remove only what we put there."""

from contextlib import suppress
from pathlib import Path

from domino_history.errors import Fault, FileError
from domino_history.files.saving import save

#: Marks a folder as a built site, and lists the files in it that are ours.
MANIFEST = ".domino-history"


def check_destination(out: Path) -> None:
    try:
        taken = out.exists() and not (out / MANIFEST).is_file() and any(out.iterdir())
    except OSError as error:
        raise FileError(Fault(f"cannot hold the book: {error.strerror}", str(out))) from None
    if taken:
        cause = "holds files that are not a built book, and was left as it is; choose a new or empty folder"
        raise FileError(Fault(cause, str(out)))


def publish(site: Path, out: Path) -> None:
    check_destination(out)
    out.mkdir(parents=True, exist_ok=True)
    manifest = out / MANIFEST
    manifest.touch()
    before = set(manifest.read_text(encoding="utf-8", errors="replace").splitlines())
    now = _files(site)
    save(manifest, "\n".join(sorted(before | now)), replace=True)  # so that an interrupted run leaves no strays
    for name in now:
        content, target = (site / name).read_bytes(), out / name
        if not (target.is_file() and target.read_bytes() == content):
            target.parent.mkdir(parents=True, exist_ok=True)
            save(target, content, replace=True)
    for name in (before - now) & _files(out):
        (out / name).unlink()
        with suppress(OSError):
            (out / name).parent.rmdir()  # only if that was its last file
    save(manifest, "\n".join(sorted(now)), replace=True)


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
