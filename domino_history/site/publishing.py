"""Copying the built site to the user's folder: all of it or none, and touching only what we put there.

The new files are first written in full to a work folder within it. They are then renamed into place under a rollback
journal, so the folder itself, which may be a mount point or a checkout, never moves.
"""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from domino_history.errors import Fault, FileError
from domino_history.text import say

#: Marks a folder as a built site, and lists the files in it that are ours.
MANIFEST = ".domino-history"
WORK = ".domino-history-update"


def check_destination(out: Path) -> None:
    try:
        is_ours = (out / MANIFEST).is_file() or (out / WORK).is_dir()
        taken = out.exists() and not is_ours and any(out.iterdir())
    except OSError as error:
        raise FileError(Fault(say("site.publish.unusable", reason=error.strerror), str(out))) from None
    if taken:
        raise FileError(Fault(say("site.publish.not-ours"), str(out)))


def publish(site: Path, out: Path) -> None:
    check_destination(out)
    _roll_back(out)  # whatever a run that was killed had begun
    absent = [folder for folder in (out, *out.parents) if not folder.exists()]
    try:
        _update(site, out)
    except BaseException as error:
        _roll_back(out)
        _remove_empty(absent)
        if isinstance(error, OSError):
            raise FileError(Fault(say("site.publish.unwritable", reason=error.strerror), str(out))) from None
        raise
    shutil.rmtree(out / WORK, ignore_errors=True)


def _update(site: Path, out: Path) -> None:
    work, manifest = out / WORK, out / MANIFEST
    listed = manifest.read_text(encoding="utf-8", errors="replace").splitlines() if manifest.exists() else []
    ours = {MANIFEST, *listed} & _files(out)
    new = {name: (site / name).read_bytes() for name in sorted(_files(site))}
    new[MANIFEST] = "\n".join(new).encode()
    changed = [name for name in new if not ((out / name).is_file() and (out / name).read_bytes() == new[name])]
    added, stale = [name for name in changed if name not in ours], sorted(ours - new.keys())
    if theirs := [out / name for name in added if os.path.lexists(out / name)]:
        raise FileError(*(Fault(say("site.publish.name-taken"), str(path)) for path in theirs))

    for name in changed:
        _write(work / "new" / name, new[name])
    folders = [folder.as_posix() for folder in _folders(added) if not (out / folder).exists()]
    _write(work / "draft", json.dumps({"files": added, "folders": folders}).encode())
    _move(work / "draft", work / "journal")
    for name in (*changed, *stale):
        if name in ours:
            _move(out / name, work / "old" / name)
        if name in new:
            _move(work / "new" / name, out / name)
    (work / "journal").unlink()  # commits
    _remove_empty([out / folder for folder in _folders(stale)])


def _roll_back(out: Path) -> None:
    """Undo an unfinished update by its journal. If this is cut short, it can be done again."""
    work = out / WORK
    try:
        if (work / "journal").exists():
            added = json.loads((work / "journal").read_bytes())
            for name in _files(out).intersection(added["files"]):
                (out / name).unlink()
            for name in _files(work / "old"):
                _move(work / "old" / name, out / name)
            _remove_empty([out / folder for folder in added["folders"]])
            (work / "journal").unlink()
        if work.exists():
            shutil.rmtree(work)
    except OSError as error:
        raise FileError(Fault(say("site.publish.not-restored", reason=error.strerror), str(out))) from None


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _remove_empty(folders: list[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def _folders(names: list[str]) -> list[Path]:
    """The folders that hold these files, the deepest first."""
    return sorted({folder for name in names for folder in Path(name).parents[:-1]}, reverse=True)


def _files(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
