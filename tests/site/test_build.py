import json
import multiprocessing
from hashlib import sha256

import pytest

from domino_history.errors import DominoError, FileError
from domino_history.site import build as building
from domino_history.site.build import build
from domino_history.web.bundling import pyodide


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "mon site é"


@pytest.fixture
def work(tmp_path):
    return tmp_path / "cache é" / "book" / "plain"


def test_only_an_edited_chapter_is_read_again(booklet, out, work):
    before = contents(booklet)
    assert build(out) == out / "index.html"
    assert contents(booklet) == before
    read_at = (work / "doctrees" / "index.doctree").stat().st_mtime_ns
    (booklet / "chapter.md").write_text("# A new title\n\nThere are {computed}`pieces 0 9` pieces.\n")
    build(out)
    assert "There are 55 pieces." in (out / "chapter.html").read_text(encoding="utf-8")
    assert "A new title" in (out / "index.html").read_text(encoding="utf-8")
    assert (work / "doctrees" / "index.doctree").stat().st_mtime_ns == read_at


def test_a_change_to_the_data_rebuilds_every_page(booklet, out, work, tmp_path, monkeypatch):
    (tmp_path / "rulesets").mkdir()
    monkeypatch.setattr(building, "DATA", tmp_path)
    build(out)
    read_at = (work / "doctrees" / "index.doctree").stat().st_mtime_ns
    (tmp_path / "rulesets" / "new.yaml").write_text("changed")
    build(out)
    assert (work / "doctrees" / "index.doctree").stat().st_mtime_ns > read_at


def test_a_damaged_cache_and_site_heal(booklet, out, work):
    build(out)
    sound = (out / "chapter.html").read_bytes()
    (work / "html" / "chapter.html").write_text("cut sh")
    (work / "doctrees" / "chapter.doctree").write_bytes(b"\0")
    (out / "chapter.html").unlink()
    build(out)
    assert (out / "chapter.html").read_bytes() == sound


def test_an_interrupted_build_heals(booklet, out, work, monkeypatch):
    def interrupted(*_, **__):
        (work / "doctrees").mkdir()
        (work / "doctrees" / "environment.pickle").write_bytes(b"half")
        return KeyboardInterrupt()

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(building, "build_sphinx", interrupted)
        build(out)
    assert not out.exists()
    assert build(out).is_file()


def test_faults_name_the_chapter_and_stop_every_build(booklet, out):
    (booklet / "chapter.md").write_text(
        "# Chapter\n\n{claim}`set-of-21x`\n\n{source}`strutt-1801`\n\n{rule}`1762-cards: wild`\n\n"
        "```{domino-game} 1763-cards\n```\n"
    )
    for _ in range(2):
        with pytest.raises(DominoError) as error:
            build(out)
        said = str(error.value)
        assert f"{booklet / 'chapter.md'}:3: ERROR: unknown claim 'set-of-21x'; did you mean 'set-of-21'?" in said
        assert "is not like 'source: place'" in said
        assert "nothing in the book has the anchor rule-1762-cards-wild" in said
        assert "did you mean '1762-cards'?" in said
    assert not out.exists()


def test_a_build_without_npm_says_where_pyodide_will_come_from(booklet, out, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(pyodide, "cache_entry", lambda _, name: tmp_path / "empty" / name)
    monkeypatch.setenv("PATH", str(tmp_path))
    build(out)
    assert f"npm is not installed, so the play tables will load Pyodide from {pyodide.CDN}" in capsys.readouterr().err
    assert pyodide.CDN in (out / "_static" / "play" / "runtime.mjs").read_text()


def test_a_cache_that_cannot_be_made_is_done_without(booklet, out, tmp_path):
    (tmp_path / "cache é").write_text("a file, where a folder should be")
    assert build(out).is_file()


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="the runs inherit the booklet")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_two_runs_at_once(booklet, out):
    runs = [multiprocessing.get_context("fork").Process(target=build, args=[out]) for _ in range(2)]
    for run in runs:
        run.start()
    for run in runs:
        run.join()
    assert [run.exitcode for run in runs] == [0, 0]
    assert "First words." in (out / "chapter.html").read_text(encoding="utf-8")


def test_somebody_elses_folder_or_file_is_refused(out):
    out.mkdir()
    (out / "index.html").write_text("my thesis")
    with pytest.raises(FileError, match="left as it is"):
        build(out)
    with pytest.raises(FileError, match="cannot hold the book"):
        build(out / "index.html")
    assert contents(out) == {"index.html": b"my thesis"}


def test_the_offline_list_has_each_files_hash_and_a_name_that_changes_with_the_book(booklet, out):
    def listed():
        build(out)
        found = json.loads((out / "offline-files.json").read_bytes())
        assert found["id"] == (out / "offline-build.txt").read_text()
        return found

    first = listed()
    assert listed() == first
    (booklet / "chapter.md").write_text("# Chapter\n\nOther words.\n")
    second = listed()
    assert second["id"] != first["id"] and second["files"]["index.html"] == first["files"]["index.html"]
    for name, file in second["files"].items():
        assert name.startswith(pyodide.CDN) or sha256((out / name).read_bytes()).hexdigest().startswith(file["hash"])
