"""The user's folder gets all of a new site or none of it."""

import errno
import os
import shutil
from itertools import count

import pytest

from domino_history.errors import FileError
from domino_history.site.publishing import publish

OLD = {"index.html": "old", "same.html": "same", "gone/deep/page.html": "old", "yours/gone.html": "old"}
NEW = {"index.html": "new", "same.html": "same", "added/deep/page.html": "new", "yours/added.html": "new"}
THEIRS = {"CNAME": "dominoes.example", "yours/photo.jpg": "mine", ".git/HEAD": "mine"}
WRITES = ("mkdir", "fsync", "replace", "unlink", "rmdir")


def filled(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_text() for path in folder.rglob("*")}


def site_in(folder):
    """Without the manifest, or the work folder of a run that failed only in clearing up."""
    return {name: text for name, text in tree(folder).items() if text and not name.startswith(".domino-history")}


@pytest.fixture
def new(tmp_path):
    return filled(tmp_path / "new", NEW)


@pytest.fixture
def out(tmp_path):
    out = tmp_path / "user" / "www" / "site"
    publish(filled(tmp_path / "old", OLD), out)
    return filled(out, THEIRS)


def attempts(new, out, fault, *, lasting=False):
    """Publish to the same folder again and again, with the fault at each write in turn. Yields what was raised."""
    home, backup = out.parents[1], out.parents[2] / "backup"
    shutil.copytree(home, backup)
    for turn in count():
        calls, raised = count(), None

        def failing(write, calls=calls, turn=turn):
            def call(*args, **options):
                if (number := next(calls)) == turn or (lasting and number > turn):
                    raise fault
                return write(*args, **options)

            return call

        with pytest.MonkeyPatch.context() as patch:
            for name in WRITES:
                patch.setattr(os, name, failing(getattr(os, name)))
            try:
                publish(new, out)
            except (FileError, KeyboardInterrupt) as error:
                raised = error
        if next(calls) <= turn:
            return
        yield raised
        shutil.rmtree(home)
        shutil.copytree(backup, home)


def test_only_our_own_files_are_replaced_or_removed(new, out):
    untouched = {name: (out / name).stat().st_ino for name in ("", "same.html", "CNAME")}
    publish(new, out)
    assert site_in(out) == NEW | THEIRS
    assert set(tree(out)) == {*NEW, *THEIRS, ".domino-history", ".git", "added", "added/deep", "yours"}
    assert untouched == {name: (out / name).stat().st_ino for name in untouched}


@pytest.mark.parametrize("is_first", [False, True])
def test_a_full_disk_at_any_write_leaves_the_folder_as_it_was(new, out, is_first):
    if is_first:
        shutil.rmtree(out.parent)
    before, failures = tree(out.parents[1]), 0
    for raised in attempts(new, out, OSError(errno.ENOSPC, "No space left on device")):
        if raised:
            failures += 1
            assert "left as it was: No space left on device" in str(raised)
            assert tree(out.parents[1]) == before
        else:
            assert site_in(out) == (NEW if is_first else NEW | THEIRS)
    assert failures > 2 * len(NEW)


def test_ctrl_c_at_any_write_leaves_one_whole_site(new, out):
    before = tree(out)
    kept = [tree(out) == before or site_in(out) for _ in attempts(new, out, KeyboardInterrupt())]
    assert kept == [True] * kept.count(True) + [NEW | THEIRS] * kept.count(NEW | THEIRS)
    assert kept.count(True) > 2 * len(NEW)


def test_the_next_build_mends_a_run_that_could_write_no_more(new, out, tmp_path):
    """As when it is killed, or its disk is taken away."""
    before, mixed = site_in(out), 0
    for _ in attempts(new, out, OSError(errno.EIO, "Input/output error"), lasting=True):
        mixed += site_in(out) not in (before, NEW | THEIRS)
        publish(tmp_path / "old", out)
        assert site_in(out) == before
        assert not (out / ".domino-history-update").exists()
    assert mixed


@pytest.mark.parametrize("name", ["yours/added.html", "yours/added.html/notes.txt", "added"])
def test_a_users_file_that_is_in_the_way_is_kept(new, out, name):
    before = tree(filled(out, {name: "mine"}))
    with pytest.raises(FileError, match="left as it was"):
        publish(new, out)
    assert tree(out) == before


def test_a_manifest_cannot_name_a_file_outside_the_folder(new, out):
    filled(out, {"../thesis.txt": "mine", ".domino-history": "\n".join([*OLD, "../thesis.txt"])})
    publish(new, out)
    assert (out.parent / "thesis.txt").read_text() == "mine"
